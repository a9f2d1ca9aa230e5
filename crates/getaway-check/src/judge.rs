//! What a judge may send, and how it writes that down.

use std::io;

use getaway::spec::{Framing, Number, Spec};
use getaway::{Format, Problem, Reader, Shape};

use crate::case::{Case, Cell, UNREACHED};

/// BAPC's limit. The other judges of several cases state none.
const MOST_CASES: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub spec: &'static Spec,
    pub least_side: usize,
    pub greatest_side: usize,
    pub most_cells: usize,
    pub greatest_pace: u32,
}

impl Judge {
    pub fn new(format: Format) -> io::Result<Self> {
        let up_to = |greatest_side| Self {
            spec: format.spec(),
            least_side: 1,
            greatest_side,
            most_cells: usize::MAX,
            greatest_pace: 1,
        };
        Ok(match format {
            Format::Dungeon => up_to(30),
            Format::Fire | Format::Slikar => up_to(50),
            Format::WaterlooFire
            | Format::UvaFire
            | Format::BapcFire
            | Format::Monsters
            | Format::Labyrinth => up_to(1000),
            Format::Safehouse => Self { least_side: 2, most_cells: 20_000, ..up_to(300) },
            Format::Mecho => Self { least_side: 2, greatest_pace: 1000, ..up_to(800) },
            _ => {
                let message = format!("`{format}` is not a judge's format");
                return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
            }
        })
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        Format::all().filter_map(|format| Self::new(format).ok())
    }

    pub fn most_cases(self) -> usize {
        match self.spec.framing {
            Framing::Counted | Framing::UntilZeros => MOST_CASES,
            _ => 1,
        }
    }

    pub fn has_floors(self) -> bool {
        self.spec.header.contains(&Number::Floors)
    }

    pub fn has_fire(self) -> bool {
        self.spec.symbols.fire.is_some()
    }

    pub fn is_square(self) -> bool {
        self.spec.header.contains(&Number::Side)
    }

    /// Whether the start is the first cell and the exit the last.
    pub fn has_fixed_marks(self) -> bool {
        self.spec.framing == Framing::Matrix
    }

    /// Whether the judge promises that the fire can reach the start, and the walker the exit.
    pub fn promises_routes(self) -> bool {
        self.spec.format == Format::Mecho
    }

    pub fn allows_shape(self, [floors, rows, columns]: Shape) -> bool {
        let sides = self.least_side..=self.greatest_side;
        let least_cells = if self.spec.exits_are_border() { 1 } else { 2 };
        (floors == 1 || self.has_floors() && sides.contains(&floors))
            && sides.contains(&rows)
            && sides.contains(&columns)
            && (rows == columns || !self.is_square())
            && (least_cells..=self.most_cells).contains(&(floors * rows * columns))
    }

    pub fn allows(self, case: &Case) -> bool {
        let corners = [case.cells.first(), case.cells.last()];
        self.allows_shape(case.shape)
            && (1..=self.greatest_pace).contains(&case.pace)
            && case.all(Cell::Start).count() == 1
            && case.all(Cell::Exit).count() == usize::from(!self.spec.exits_are_border())
            && (self.has_fire() || case.find(Cell::Fire).is_none())
            && (!self.has_fixed_marks() || corners == [Some(&Cell::Start), Some(&Cell::Exit)])
            && (!self.promises_routes()
                || reaches(case, Cell::Exit, Cell::Fire) && reaches(case, Cell::Fire, Cell::Exit))
    }

    pub fn symbol(self, cell: Cell) -> char {
        let symbols = self.spec.symbols;
        let symbol = match cell {
            Cell::Open => None,
            Cell::Wall => Some(symbols.wall),
            Cell::Start => symbols.start,
            Cell::Exit => symbols.exit,
            Cell::Fire => symbols.fire,
        };
        symbol.unwrap_or(symbols.open).into()
    }

    /// The bytes that the judge would send.
    pub fn write(self, input: &[Case]) -> String {
        let cases = input.iter().map(|case| match self.spec.framing {
            Framing::Matrix => self.write_matrix(case),
            _ => self.write_rows(case),
        });
        let cases: String = cases.collect();
        match self.spec.framing {
            Framing::Counted => format!("{}\n{cases}", input.len()),
            Framing::UntilZeros => cases + "0 0 0\n",
            _ => cases,
        }
    }

    /// The cases of a text that [`Self::write`] made, as the library reads them.
    pub fn read(self, text: &str) -> io::Result<Vec<Problem>> {
        let problems = Reader::new(text.as_bytes(), Some(self.spec.format));
        problems.and_then(Iterator::collect).map_err(io::Error::other)
    }

    fn write_rows(self, case: &Case) -> String {
        let [floors, rows, columns] = case.shape;
        let numbers = self.spec.header.iter().map(|number| match number {
            Number::Floors => floors.to_string(),
            Number::Rows | Number::Side => rows.to_string(),
            Number::Columns => columns.to_string(),
            Number::Pace => case.pace.to_string(),
        });
        let mut text = numbers.collect::<Vec<_>>().join(" ") + "\n";
        for floor in case.cells.chunks(rows * columns) {
            for row in floor.chunks(columns) {
                text.extend(row.iter().map(|&cell| self.symbol(cell)));
                text.push('\n');
            }
            if self.has_floors() {
                text.push('\n');
            }
        }
        text
    }

    fn write_matrix(self, case: &Case) -> String {
        let write_row = |row: &[Cell]| {
            let cells: Vec<_> = row.iter().map(|&cell| self.symbol(cell).to_string()).collect();
            format!("[{}]", cells.join(","))
        };
        let rows: Vec<_> = case.cells.chunks(case.shape[2]).map(write_row).collect();
        format!("[{}]\n", rows.join(","))
    }
}

/// Whether some cell of the `goal` kind is joined to the start, with no `blocked` cell between.
fn reaches(case: &Case, goal: Cell, blocked: Cell) -> bool {
    let distances = case.distances(case.start(), blocked);
    case.all(goal).any(|index| distances[index] != UNREACHED)
}
