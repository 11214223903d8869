/** The messages that the offline page has beside an exported page's. */
export const en = {
  // The bar
  offlineEdit: "Edit",
  offlineOpenFolder: "Open a folder…",
  offlineNewGame: "New game",
  offlineLanguage: "Language",

  // With nothing open
  offlineHowToOpen: "Drop files, a folder or a zip here, or paste a record.",
  offlineChooseFolder: "Choose a folder",
  offlineRecordGame: "Record a game",

  // In the list
  offlineEdited: "edited",
  offlineTriedMoves: "tried moves",
  offlineCloseAll: "Close all",

  // Work under way
  offlineOpeningFiles: { one: "Opening $1 file", other: "Opening $1 files" },

  // Opening and closing
  offlineOpened: { one: "Opened $1 game.", other: "Opened $1 games." },
  offlineInterrupted:
    "The page was closed while files were being opened. Open them again to add those that are missing.",
  offlineStopped: { one: "Stopped, after $1 game.", other: "Stopped, after $1 games." },
  offlineEmptyFolder: "There are no files in that folder.",
  offlineLinkWasOpen: "This link was open already, and is shown with your changes.",
  offlineProblemsOf: "$1 problems",
  offlineProblemAdded: "Added to “$1”. The game is still in the library.",
  offlineRecovered: "Recovered",
  offlineAskToCloseFiles: { one: "Close $1 file?", other: "Close $1 files?" },
  offlineGamesWillLeave: { one: "$1 game will leave the library.", other: "$1 games will leave the library." },
  offlineDiskStays: "The files on your disk stay as they are.",
  offlineClosed: "Closed $1.",
  offlineClosedFiles: { one: "Closed $1 file.", other: "Closed $1 files." },

  // The store, and other tabs
  offlineStorageFull:
    "This browser’s storage is full, so your latest work is only in this tab. Save it before you leave.",
  offlineStorageIsNewer:
    "What is stored here is from a newer version of this page, and is left as it is. Save your work before you leave.",
  offlineNoStorage: "This browser does not let the page store anything. Save your work before you leave.",
  offlineClosedElsewhere: "$1 was closed in another tab.",
  offlineChangedElsewhere: "$1 was changed in another tab, so it stays open.",
  offlineNewerHere: "$1 was closed in another tab, but has newer changes here.",
  offlineBothKept: "$1 was also changed in another tab. Both versions are kept: this one is now $2.",
};

export type OfflineKey = keyof typeof en;
