//! What the TypeScript shell must agree on. The build compiles this file into `examples/constants.rs` too,
//! which prints it as a module, so it uses nothing else of the crate.

macro_rules! shared {
    ($($(#[$about:meta])* mod $module:ident { $($(#[$doc:meta])* $name:ident: $type:ty = $value:expr;)* })*) => {
        $($(#[$about])* pub mod $module {
            #[allow(unused_imports)]
            use super::RuleSet;
            $($(#[$doc])* pub const $name: $type = $value;)*
        })*

        /// Each constant's module, name and value. What `Debug` prints of these is also JavaScript.
        #[allow(dead_code)]
        pub const ALL: &[(&str, &str, &dyn std::fmt::Debug)] =
            &[$($((stringify!($module), stringify!($name), &$module::$name),)*)*];
    };
}

/// A rule set's usual name and komi. Those that are not offered for a new game have no komi.
pub struct RuleSet {
    pub name: &'static str,
    komi: Option<f32>,
}

impl std::fmt::Debug for RuleSet {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let komi = self.komi.map_or("null".into(), |komi| komi.to_string());
        write!(out, "{{ name: {:?}, komi: {komi} }}", self.name)
    }
}

shared! {
    /// In the order in which they are offered. `go/rules.rs` has how they differ.
    mod rule_sets {
        JAPANESE: RuleSet = RuleSet { name: "Japanese", komi: Some(6.5) };
        CHINESE: RuleSet = RuleSet { name: "Chinese", komi: Some(7.5) };
        KOREAN: RuleSet = RuleSet { name: "Korean", komi: Some(6.5) };
        AGA: RuleSet = RuleSet { name: "AGA", komi: Some(7.5) };
        NEW_ZEALAND: RuleSet = RuleSet { name: "NZ", komi: Some(7.0) };
        ING: RuleSet = RuleSet { name: "Ing", komi: Some(8.0) };
        TROMP_TAYLOR: RuleSet = RuleSet { name: "Tromp-Taylor", komi: None };
        STONE_SCORING: RuleSet = RuleSet { name: "Stone scoring", komi: None };
        ANCIENT_TERRITORY: RuleSet = RuleSet { name: "Ancient territory", komi: None };
    }

    mod limits {
        INPUT_BYTES: usize = 256 << 20;
        INPUT_IN_WORDS: &str = "256 MiB";
        NETWORK_BYTES: usize = 500 << 20;
    }

    /// What is at one point of a figure.
    mod cell {
        /// 1 is black and 2 white, here and in `TERRITORY`.
        STONE: u32 = 0b11;
        /// From 1, in the order of `look::MARKS`.
        MARK: u32 = 0b111 << MARK_SHIFT;
        MARK_SHIFT: u32 = 2;
        TERRITORY: u32 = 0b11 << TERRITORY_SHIFT;
        TERRITORY_SHIFT: u32 = 5;
        DIM: u32 = 1 << 7;
        STAR: u32 = 1 << 8;
        LAST_MOVE: u32 = 1 << 9;
        LABEL: u32 = 1 << 10;
        VISIBLE: u32 = 1 << 11;
        /// Grid lines run from the point in these directions. Where one is missing, the point is on an edge.
        LEFT: u32 = 1 << 12;
        RIGHT: u32 = LEFT << 1;
        UP: u32 = LEFT << 2;
        DOWN: u32 = LEFT << 3;
        /// The label is a variation's letter.
        CHOICE: u32 = 1 << 16;
        /// The stone was tried by the reader.
        TRIED: u32 = 1 << 17;
        /// The point is not part of the board.
        HOLE: u32 = 1 << 18;
        FEATURES: u32 = LABEL | MARK | TERRITORY;
    }

    /// What the slider and the tree show of a node.
    mod summary {
        /// 1 for a black move and 2 for a white one.
        COLOR: u32 = 0b11;
        COMMENTED: u32 = 1 << 2;
        FORK: u32 = 1 << 3;
        TRIED: u32 = 1 << 4;
        /// What the slider ticks, and the jump buttons stop at: a comment or a fork, unless a review takes it back.
        LANDMARK: u32 = 1 << 5;
    }

    mod look {
        /// Outlines in a square of 40, from its centre: circle, square, triangle, cross, selected.
        MARKS: [&str; 5] = [
            "m-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
            "m-9-9h18v18h-18z",
            "m0-12l11 19h-22z",
            "m-8-8l16 16m0-16l-16 16",
            "m0-11l11 11-11 11-11-11z",
        ];
        /// A theme's board, lines, black stones, white stones and rims.
        WOOD: [&str; 5] = ["#e9c27c", "#4b3517", "#131315", "#fdfcf9", "#7d776b"];
        DARK: [&str; 5] = ["#a9854f", "#1a1004", "#131315", "#fdfcf9", "#7d776b"];
        PRINT: [&str; 5] = ["#fff", "#000", "#000", "#fff", "#000"];
        /// The ring around the last move, on a black stone and on a white one.
        LAST_MOVE: [&str; 2] = ["#ff8a65", "#d23b1c"];
        ARROW: &str = "#12508f";
        /// The wood's grain is faint upright stripes: these patterns of dashes across the board, one over another.
        GRAIN: [&str; 3] = ["0 9 3 8 4 13 2 7 5 16 3 6 2 2", "0 31 70 45 31 88 120 29", "0 11 2 23 6 31 3 17 9 5"];
        GRAIN_COLOR: &str = "#7a3c00";
        GRAIN_OPACITY: &str = ".022";
    }
}
