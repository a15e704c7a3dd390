// The tests of stored work share one tab, which they close and open again in one browser.
#pragma once

#include <gtest/gtest.h>

#include "drawing/documents/kept.hpp"
#include "page/runtime/browser.hpp"

namespace hanoi {

using Rows = std::vector<std::string>;

inline EditSource typing(const std::string& source) { return {source, false, Deed::Edit}; }
inline const std::string& sourceOn(const Runtime& tab) { return tab.state().work.checking.program.source; }
inline std::string movesShownBy(const Runtime& tab) { return moveLetters(tab.state().work.track.path.listed()); }
inline bool offers(const Runtime& tab) { return tab.state().keeping.offer.has_value(); }

inline std::string offerOn(const Runtime& tab) {
  const std::optional<Offer>& offer = tab.state().keeping.offer;
  return offer ? words(offerWords(*offer, tab.state())) : "No offer";
}

class ComingBack : public testing::Test {
 protected:
  void open(const std::string& link) { tab = browser.closeAndOpen(tab, link); }
  void continueFrom(const std::string& link) {
    open(link);
    ASSERT_TRUE(offers(tab)) << link;
    act(tab, "continue");
  }
  Rows keptRows() {
    browser.store(tab);
    return wordsOfKeptWork(browser.newTab("").state());
  }

  Browser browser;
  Runtime tab = browser.newTab("");
};

}  // namespace hanoi
