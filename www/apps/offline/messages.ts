/** The messages that the offline page has beside an exported page's. */
export const en = {
  // The bar
  libraryGames: "Games",
  libraryNotSaved: "not saved",
  libraryEdit: "Edit",
  libraryBackToGame: "Back to the game",
  librarySearch: "Search",
  librarySearchPosition: "Search this position",
  libraryOpenFolder: "Open a folder…",
  libraryNewGame: "New game",
  libraryLanguage: "Language",

  // With nothing open
  libraryHowToOpen: "Drop files, a folder or a zip here, or paste a record.",
  libraryChooseFolder: "Choose a folder",
  libraryRecordGame: "Record a game",
  libraryChooseGame: "Choose a game from the list",

  // The list
  libraryTitle: "Library",
  libraryFind: "Search the games",
  libraryFindHint: "Player, event, file…",
  libraryFilters: "Player and dates",
  libraryPlayer: "Player",
  libraryFrom: "From",
  libraryFromDate: "From year or date",
  libraryTo: "To",
  libraryToDate: "To year or date",
  libraryDateForms: "YYYY, YYYY-MM or YYYY-MM-DD",
  libraryBadDate: "Write a date as 1998, 1998-03 or 1998-03-27.",
  libraryWithPosition: "With a position",
  libraryShowPosition: "Show it",
  libraryForgetPosition: "Stop searching by position",
  librarySortBy: "Sort by",
  libraryAsAdded: "As added",
  libraryFile: "File",
  libraryReverse: "Reverse the order",
  libraryCount: { one: "$1 game", other: "$1 games" },
  libraryFound: { one: "$2 of $1 game", other: "$2 of $1 games" },
  libraryEdited: "edited",
  libraryTriedMoves: "tried moves",
  libraryAtMove: "move $1",
  librarySaveListed: "Save these",
  libraryOpeningTree: "Opening tree",
  libraryCloseAll: "Close all",

  // A game among the results
  libraryResults: "Results",
  libraryPreviousResult: "Previous result",
  libraryNextResult: "Next result",
  libraryResult: "Result $1 of $2",
  libraryInArea: "in $1",
  libraryTurned: "turned or mirrored",
  librarySwapped: "colours swapped",

  // The position
  libraryPosition: "The position searched for",
  libraryEmptyBoard: "An empty board",
  libraryStepBack: "Back",
  libraryWholeBoard: "Whole board",
  libraryShowGames: { one: "Show $1 game", other: "Show $1 games" },
  libraryWhoIsNext: "Who plays next",
  libraryBlackNext: "Black next",
  libraryWhiteNext: "White next",
  libraryNextMove: "Next move",
  libraryPlayed: "Played",
  libraryBlackWon: "Black won",
  libraryNextMoves: "Next moves, with how often each was played",
  libraryWins: "Black won $1, White $2",
  libraryNoNextMove: "No game plays on here.",
  libraryPositionHelp: "Choose a letter, or any point, to search on. Drag on the board to search only that area.",
  libraryArea: "Area, as two corners",
  libraryAreaHint: "Or type corners: A19:K10",
  libraryBadArea: "Give two corners, such as A19:K10.",
  libraryEitherColor: "With colours swapped too",

  // Work under way
  libraryOpening: "Opening the library",
  libraryOpeningFiles: { one: "Opening $1 file", other: "Opening $1 files" },
  librarySearching: "Searching",
  libraryWriting: "Writing",
  libraryMerging: "Merging",
  librarySearchCancelled: "The search was cancelled.",

  // Opening and closing
  libraryOpened: { one: "Opened $1 game.", other: "Opened $1 games." },
  libraryStopped: { one: "Stopped, after $1 game.", other: "Stopped, after $1 games." },
  libraryEmptyFolder: "There are no files in that folder.",
  libraryGameFailure: "$1: game $2: $3",
  libraryLinkWasOpen: "This link was open already, and is shown with your changes.",
  libraryProblemsOf: "$1 problems",
  libraryProblemAdded: "Added to “$1”. The game is still in the library.",
  libraryRecovered: "Recovered",
  libraryAskToCloseFiles: { one: "Close $1 file?", other: "Close $1 files?" },
  libraryGamesWillLeave: { one: "$1 game will leave the library.", other: "$1 games will leave the library." },
  libraryDiskStays: "The files on your disk stay as they are.",
  libraryClosed: "Closed $1.",
  libraryClosedFiles: { one: "Closed $1 file.", other: "Closed $1 files." },

  // The store, and other tabs
  libraryStorageFull:
    "This browser’s storage is full, so your latest work is only in this tab. Save it before you leave.",
  libraryStorageIsNewer:
    "What is stored here is from a newer version of this page, and is left as it is. Save your work before you leave.",
  libraryNoStorage: "This browser does not let the page store anything. Save your work before you leave.",
  libraryClosedElsewhere: "$1 was closed in another tab.",
  libraryChangedElsewhere: "$1 was changed in another tab, so it stays open.",
  libraryNewerHere: "$1 was closed in another tab, but has newer changes here.",
  libraryBothKept: "$1 was also changed in another tab. Both versions are kept: this one is now $2.",
};

export type LibraryKey = keyof typeof en;
