//! The known mistakes: which formats each can be made in, and how it is told.

use getaway::ExitRule;
use getaway::spec::Wording;

use crate::case::{DOWN, EAST, HEADINGS, Heading, NORTH, SOUTH, WEST};
use crate::judge::Judge;

/// Who a mistake in the moves affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Walker,
    Fire,
    Both,
}

/// A variation of a judge's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The walker may enter a cell for this many minutes more.
    Lead(i8),
    /// The walker may enter a cell for one step more, where a minute has several.
    LeadOfAStep,
    WinsTieAtExit,
    LosesTieAtExit,
    ExitBurns {
        wins_tie: bool,
    },
    ExitIsFireproof,
    FireCrossesExit,
    StartIsFireproof,
    StartIsUnchecked,
    OneFire {
        is_last: bool,
        others_block: bool,
    },
    FireIsIgnored,
    FireIsStill,
    FireIsSlow,
    UnreachedIsUnsafe,
    PaceIsIgnored,
    Missing(Mover, Heading),
    OneFloor,
    Diagonals(Mover),
    ThroughWalls(Mover),
    NegativeIndex,
    RowsAreJoined,
    StartIsNoExit,
    SideIsShut(Heading),
    SidesAreSwapped,
    OffBy(i8),
    FirstCaseOnly,
    MovesAreBackwards,
    /// Each move's letter is that of its mirror image along the rows, the columns or both.
    MovesAreMirrored([bool; 2]),
}

use Mistake::*;

impl Mistake {
    /// The mistakes that change some answer of a judge, each in a way of its own.
    pub fn all(judge: Judge) -> Vec<Self> {
        let mut all = vec![Lead(1), Lead(2), Lead(-1), LeadOfAStep, WinsTieAtExit, LosesTieAtExit];
        all.extend([ExitIsFireproof, FireCrossesExit, StartIsFireproof, StartIsUnchecked]);
        all.extend([FireIsIgnored, FireIsStill, FireIsSlow, UnreachedIsUnsafe, PaceIsIgnored]);
        all.extend([OneFloor, NegativeIndex, RowsAreJoined, StartIsNoExit, SidesAreSwapped]);
        all.extend([OffBy(1), OffBy(-1), FirstCaseOnly, MovesAreBackwards]);
        all.extend([[true, false], [false, true], [true, true]].map(MovesAreMirrored));
        all.extend([NORTH, SOUTH, WEST, EAST].map(SideIsShut));
        for flag in [false, true] {
            all.push(ExitBurns { wins_tie: flag });
            all.extend([false, true].map(|others_block| OneFire { is_last: flag, others_block }));
        }
        for mover in [Mover::Walker, Mover::Fire, Mover::Both] {
            all.extend([Diagonals(mover), ThroughWalls(mover)]);
            all.extend(HEADINGS.map(|heading| Missing(mover, heading)));
        }
        all.retain(|mistake| mistake.applies_to(judge));
        all
    }

    fn applies_to(self, judge: Judge) -> bool {
        let spec = judge.spec;
        let (has_fire, is_border) = (judge.has_fire(), spec.exits_are_border());
        let (has_moves, has_wait) =
            (spec.wording == Wording::Moves, spec.wording == Wording::LongestWait);
        let exit_burns = spec.exit_rule != ExitRule::Fireproof;
        let exists = |mover| mover == Mover::Walker || has_fire;
        match self {
            // A wait that is a minute short is `OffBy`.
            Lead(minutes) => has_fire && (minutes > 0 || !has_wait),
            OneFire { .. } | FireIsSlow => has_fire,
            FireIsIgnored | FireIsStill | UnreachedIsUnsafe => has_fire && !judge.promises_routes(),
            LeadOfAStep | PaceIsIgnored | StartIsUnchecked => spec.has_pace(),
            WinsTieAtExit | StartIsNoExit | SideIsShut(_) => is_border,
            LosesTieAtExit => spec.exit_rule == ExitRule::WalkerWinsTie,
            ExitBurns { .. } | FireCrossesExit => has_fire && !exit_burns,
            ExitIsFireproof => exit_burns,
            StartIsFireproof => has_wait,
            // Without these moves no walker gets from the first cell to the last.
            Missing(Mover::Walker | Mover::Both, SOUTH | EAST) if judge.has_fixed_marks() => false,
            Missing(mover, heading) => exists(mover) && (heading[0] == 0 || judge.has_floors()),
            OneFloor => judge.has_floors(),
            Diagonals(mover) => exists(mover) && (mover == Mover::Fire || !has_moves),
            ThroughWalls(mover) => exists(mover) && mover != Mover::Both,
            NegativeIndex | RowsAreJoined => !is_border && !has_moves,
            SidesAreSwapped => !judge.is_square() && !judge.has_fixed_marks(),
            OffBy(_) => !has_moves,
            FirstCaseOnly => judge.most_cases() > 1,
            MovesAreBackwards | MovesAreMirrored(_) => has_moves,
        }
    }

    /// Completes "The program behaves as if".
    pub fn describe(self) -> String {
        let text = match self {
            Lead(1) => "the walker wins ties: it enters a cell in the minute that the fire does",
            Lead(2..) => "the fire starts two minutes late",
            Lead(_) => "the fire starts a minute early",
            LeadOfAStep => "the walker wins ties on the last step of each minute",
            WinsTieAtExit => "the walker wins a tie with the fire on the border, though only there",
            LosesTieAtExit => "the fire wins a tie on the exit, where the walker should",
            ExitBurns { wins_tie: false } => "the exit burns, though fire may never enter it",
            ExitBurns { wins_tie: true } => "the exit burns, a minute after the fire enters it",
            ExitIsFireproof => "fire never enters an exit, though here exits burn",
            FireCrossesExit => "fire spreads through the exit, though it may never enter it",
            StartIsFireproof => "fire never enters the start",
            StartIsUnchecked => "the walker can go on waiting after the start has caught fire",
            OneFire { is_last: false, .. } => "only one fire spreads, the first in the input",
            OneFire { is_last: true, .. } => "only one fire spreads, the last in the input",
            FireIsIgnored => "there is no fire: the walker even crosses burning cells",
            FireIsStill => "the fire never spreads",
            FireIsSlow => "the fire spreads at half its speed",
            UnreachedIsUnsafe => "a cell that no fire ever reaches is unsafe from the outset",
            PaceIsIgnored => "the walker takes one step a minute, whatever the header says",
            OneFloor => "two directions are missing: the walker never changes floors",
            NegativeIndex => "a move before the first row or column comes out at the last",
            RowsAreJoined => "the end of each row is next to the beginning of the following one",
            StartIsNoExit => "a walker who starts on the border cannot leave from there",
            SidesAreSwapped => "width and height are swapped in the header",
            OffBy(1..) => "it counts one too many: each number is off by one",
            OffBy(_) => "it counts one too few: each number is off by one",
            FirstCaseOnly => "the input ends after its first case",
            MovesAreBackwards => "the moves are wanted from last to first",
            MovesAreMirrored([true, false]) => "the letters `U` and `D` are exchanged",
            MovesAreMirrored([false, true]) => "the letters `L` and `R` are exchanged",
            MovesAreMirrored(_) => "each move has the letter of the opposite one",
            Missing(mover, heading) => {
                let (who, way) = (mover.name(), way(heading));
                return format!("a direction is missing: {who} cannot move {way}");
            }
            Diagonals(mover) => return format!("{} can also move diagonally", mover.name()),
            ThroughWalls(mover) => return format!("{} can pass through walls", mover.name()),
            SideIsShut(side) => return format!("there is no way off the map {}", way(side)),
        };
        text.into()
    }
}

impl Mover {
    fn name(self) -> &'static str {
        match self {
            Self::Walker => "the walker",
            Self::Fire => "the fire",
            Self::Both => "the walker and the fire",
        }
    }

    pub fn includes(self, mover: Self) -> bool {
        self == mover || self == Self::Both
    }
}

fn way(heading: Heading) -> &'static str {
    match heading {
        NORTH => "north (up the page)",
        SOUTH => "south (down the page)",
        WEST => "west (left)",
        EAST => "east (right)",
        DOWN => "down (to an earlier floor)",
        _ => "up (to a later floor)",
    }
}
