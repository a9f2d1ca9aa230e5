//! Where the files of a problem lie on the ground.

use getaway::Shape;
use getaway::map::Georeference;
use pyo3::prelude::*;

/// The georeference of each file that gave one.
#[derive(Clone, Default)]
pub struct Places {
    pub map: Option<Georeference>,
    pub costs: Option<Georeference>,
    pub hazard: Option<Georeference>,
}

impl Places {
    pub fn warn_of_misalignment(&self, py: Python<'_>, shape: Shape) -> PyResult<()> {
        let all = [("hazard", &self.hazard), ("costs", &self.costs), ("map", &self.map)];
        let mut places = all.into_iter().filter_map(|(name, place)| Some((name, place.as_ref()?)));
        let Some((first, place)) = places.next() else { return Ok(()) };
        for (other, _) in places.filter(|(_, other)| !place.aligns_with(other, shape)) {
            let message = format!(
                "the {first} and the {other} differ in corner or cell size, \
                 but are matched cell by cell"
            );
            py.import("warnings")?.call_method1("warn", (message,))?;
        }
        Ok(())
    }
}
