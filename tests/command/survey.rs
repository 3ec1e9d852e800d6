use bitlattice_support::oracle::Oracle;

use crate::{json, run};

#[test]
fn a_survey_measures_the_boards_that_generate_prints() {
    let (flags, oracle) =
        ("odd-r:7x5 --weights X=2,O=1,.=0.5 --seed 4 --first 100 --count 3000", Oracle::from_spec("odd-r:7x5"));
    let boards = run(&format!("generate {flags}"));
    let sizes: Vec<_> = boards.lines().map(|line| oracle.largest(&oracle.read(line).unwrap(), b'X') as u64).collect();
    let report = json(&format!("survey {flags} --measure largest=X --json"));
    let (sum, squares) = (sizes.iter().sum(), sizes.iter().map(|size| size * size).sum());
    let whole = ["count", "seed", "first", "sum", "sum_of_squares"].map(|key| report[key].as_u64().unwrap());
    assert_eq!(whole, [3000, 4, 100, sum, squares]);

    let mean = sum as f64 / 3000.0;
    let error = (sizes.iter().map(|&size| (size as f64 - mean).powi(2)).sum::<f64>() / 2999.0 / 3000.0).sqrt();
    assert!((report["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
    assert!((report["standard_error"].as_f64().unwrap() - error).abs() < 1e-9);
    let text = run(&format!("survey {flags} --measure largest=X"));
    assert!(
        text.starts_with(&format!("mean            {mean:.6}\nstandard error  {error:.6}\nboards          3000\n")),
        "{text}"
    );
}

#[test]
fn one_board_has_no_standard_error() {
    let report = json("survey catan --density 1 --measure largest=X --json");
    assert!(report["mean"] == 19.0 && report["standard_error"].is_null());
}
