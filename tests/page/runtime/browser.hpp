// A browser for the native tests. Its store holds only text, so whatever a new tab has went through the stored form.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "model/app/address.hpp"
#include "model/keeping/piece_text.hpp"
#include "model/keeping/pieces.hpp"
#include "page/runtime/kept_report.hpp"
#include "support/states.hpp"

namespace hanoi {

// Gives the value of every field of that name in a report, all of which must be strings with no quote in them.
inline std::vector<std::string> fieldsIn(const Json& report, const std::string& name) {
  std::vector<std::string> values;
  const std::string opening = "\"" + name + "\":\"";
  for (std::size_t at = 0; (at = report.text.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    values.push_back(report.text.substr(at, report.text.find('"', at) - at));
  }
  return values;
}

inline std::vector<PieceId> rowsOfKeptWork(const State& state) {
  std::vector<PieceId> ids;
  for (const std::string& id : fieldsIn(keptReport(state), "id")) ids.push_back(std::stoull(id));
  return ids;
}

inline std::vector<std::string> wordsOfKeptWork(const State& state) {
  std::vector<std::string> rows;
  for (const std::string& row : fieldsIn(keptReport(state), "words")) rows.push_back(words(row));
  return rows;
}

class Browser {
 public:
  // Carries out the tab's effects, as far as they are for the store.
  void store(Runtime& tab) {
    const std::vector<PieceId> changed = tab.state().keeping.changed;
    for (const Effect& effect : tab.takeEffects(0, {0, 5}, true)) {
      if (effect.kind != "keep") continue;
      std::erase_if(items_, [&](const Item& item) { return std::ranges::count(changed, item.id) > 0; });
      const std::vector<std::string> ids = fieldsIn(effect.value, "id");
      const std::vector<std::string> texts = fieldsIn(effect.value, "value");
      for (std::size_t index = 0; index < ids.size(); ++index)
        items_.push_back({std::stoull(ids[index]), texts[index]});
    }
  }

  [[nodiscard]] TakeStored stored() const {
    TakeStored all;
    for (const auto& [id, text] : items_) {
      const auto piece = pieceOfText(id, text);
      EXPECT_TRUE(piece.has_value()) << text;
      if (piece) all.pieces.push_back(*piece);
    }
    return all;
  }

  // A tab that is open hears only what differs from the pieces that it has.
  void tell(Runtime& tab) const {
    TakeStored news = stored();
    for (Piece& piece : news.pieces) {
      const Piece* known = keeping::findPiece(tab.state().keeping, piece.id);
      if (known != nullptr && textOfPiece(*known) == textOfPiece(piece)) piece = {piece.id};
    }
    tab.send(news);
  }

  Runtime newTab(const std::string& link, const std::optional<OpenLink>& resumed = {}) {
    Runtime tab;
    tab.stir(++tabs_);
    tab.send(stored());
    tab.openAddress(link, resumed);
    return tab;
  }

  Runtime closeAndOpen(Runtime& tab, const std::string& link) {
    store(tab);
    return newTab(link);
  }

  Runtime reload(Runtime& tab) {
    store(tab);
    OpenLink resumed{.link = fieldsIn(resumptionReport(tab.state()), "query").at(0), .isOwn = true};
    for (const Shown& shown : tab.state().keeping.shown) resumed.pieces.push_back(shown.id);
    return newTab("?" + writeForAddressBar(tab.state(), ""), resumed);
  }

  [[nodiscard]] std::size_t size() const { return items_.size(); }

 private:
  struct Item {
    PieceId id;
    std::string text;
  };
  std::vector<Item> items_;
  Count tabs_ = 0;
};

// The steps are those of `after`.
inline void act(Runtime& tab, const char* steps) {
  for (const Action& action : actionsOf(steps)) tab.send(action);
}

inline void act(Runtime& tab, std::initializer_list<Action> actions) {
  for (const Action& action : actions) tab.send(action);
}

}  // namespace hanoi
