//! Any text is refused, or is a spec whose name parses back to the same shape. Measures never panic either.

#![no_main]

use bitlattice::{lattice::Shape, prelude::*};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (form, text) = input;
    let name = Shape::FORMS.get(usize::from(form)).and_then(|(form, _)| form.split(':').next());
    let spec = name.map_or(text.to_owned(), |name| format!("{name}{text}"));
    match spec.parse::<Shape>() {
        Ok(shape) => {
            assert!((1..=Shape::MAX_CELLS).contains(&shape.cell_count()));
            assert!(shape.to_string().parse() == Ok(shape));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    if let Ok(measure) = text.parse::<Measure>() {
        assert!(measure.of(&Position::empty(&Catan)) <= 19);
    }
});
