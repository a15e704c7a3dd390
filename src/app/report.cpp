#include "app/report.hpp"

#include "app/caption.hpp"
#include "app/commands.hpp"
#include "app/explain/panels.hpp"
#include "app/json.hpp"
#include "app/labels.hpp"
#include "app/link/link.hpp"
#include "app/moment.hpp"

namespace hanoi {

static std::string statusOf(const State& state) {
  if (state.copiedFor > 0) return plain(voiceOf(state)(infoOf(Command::Copied).label));
  return spokenCaption(state) + (state.mode == Mode::Try ? " " + plain(gameSummary(state)) : "");
}

std::string stateReport(const State& state) {
  Json json;
  json.openObject();
  json.key("n").number(state.puzzle.disks).key("pegs").number(state.puzzle.pegs);
  json.key("k").string(decimal(state.k)).key("total").string(decimal(length(state.puzzle)));
  json.key("position").string(pegLetters(boardPosition(state)));
  json.key("move");
  if (const auto move = latestMove(state)) {
    json.openObject().key("disk").number(move->disk + 1);
    json.key("from").string(pegLetter(move->from)).key("to").string(pegLetter(move->to)).closeObject();
  } else {
    json.null();
  }
  json.key("playing").boolean(isPlaying(state));
  json.key("notices").openArray();
  for (const Notice& notice : state.notices) json.string(describe(notice, voiceOf(state)));
  json.closeArray().key("mode").string(nameOf(kModeNames, state.mode));
  json.key("window").openArray().string(decimal(state.window.first)).string(decimal(state.window.last)).closeArray();
  return json.closeObject().text();
}

std::string pageReport(const State& state) {
  const Voice say = voiceOf(state);
  Json json;
  json.openObject();
  json.key("query").string(writeLink(state));
  json.key("title").string(plain(say(label::kTitle)));
  json.key("language").string(nameOf(kLanguageNames, say.language));
  json.key("theme").string(nameOf(kThemeNames, themeOf(state)));
  json.key("status").string(statusOf(state));
  json.key("dismiss").string(plain(say(infoOf(Command::Dismiss).label)));
  json.key("panel").string(nameOf(kPanelNames, state.panel));
  json.key("embed").boolean(state.embed).key("presenting").boolean(state.presenting);
  return json.closeObject().text();
}

}  // namespace hanoi
