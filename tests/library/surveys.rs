//! Measures, one board at a time and across lanes.

use bitlattice::bulk::{BulkError, Survey};
use bitlattice::prelude::*;
use bitlattice_support::{checks::labels, oracle::Oracle};
use proptest::prelude::*;

use crate::{any_shape, assert_share, board, seeded};

fn check_measures(board: DynBoard, oracle: &Oracle, fill: Fill, range: std::ops::Range<u64>) {
    let sampler = Sampler::new(board.clone(), fill).unwrap().seed(11);
    let (rule, pairs) = ("XX,o.,Z1".parse::<Apart>().unwrap(), [(b'X', b'X'), (b'O', b'.')]);
    let mut measures = vec![Measure::Apart(rule.clone()), Measure::GoLegal];
    measures.extend(
        "x.Z".chars().flat_map(|label| [Measure::Crossing(label), Measure::Clusters(label), Measure::Largest(label)]),
    );
    let mut expected = vec![Survey::default(); measures.len()];
    sampler.for_each(range.clone(), |position| {
        let cells = labels(position);
        let clash = oracle.first_clash(&cells, &pairs);
        assert_eq!(rule.first_clash(position).map(|[a, b]| (a.index(), b.index())), clash);
        let mut values = vec![clash.is_none().into(), oracle.go_legal(&cells).into()];
        for &label in b"X.Z" {
            values.extend([
                oracle.crossing(&cells, label).into(),
                oracle.clusters(&cells, label),
                oracle.largest(&cells, label),
            ]);
        }
        for ((measure, total), value) in measures.iter().zip(&mut expected).zip(values) {
            if measure.check(&board).is_err() {
                continue;
            }
            assert_eq!(measure.of(position), value as u64, "{measure:?} of {position:?}");
            *total = *total + Survey { count: 1, sum: value as u128, sum_of_squares: (value * value) as u128 };
        }
    });
    for (measure, expected) in measures.iter().zip(expected) {
        let refused = oracle.torus && matches!(measure, Measure::Crossing(_));
        assert_eq!(
            sampler.survey(measure, range.clone()),
            if refused { Err(BulkError::CrossingOnTorus) } else { Ok(expected) },
            "{measure:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn surveys_equal_plain_searches_of_the_same_boards(shape in any_shape(), weights in [0.01..1.0, 0.0..0.5, 0.0..1.0]) {
        let (board, oracle) = shape.build();
        check_measures(board, &oracle, Fill::weights("XO.".chars().zip(weights)).unwrap(), 400..700);
    }
}

#[test]
fn surveys_equal_plain_searches_on_both_sides_of_each_size_boundary() {
    for spec in ["square:64x32", "square:46x45", "odd-q:64", "odd-q:65x64", "hexagon:40", "rhombus:70+torus"] {
        for weights in [[0.55, 0.02, 0.43], [1.0, 0.0, 0.0]] {
            check_measures(
                board(spec),
                &Oracle::from_spec(spec),
                Fill::weights("XO.".chars().zip(weights)).unwrap(),
                508..520,
            );
        }
    }
}

/// A clash along a row is looked for first. The ends of two rows must not count as one, nor must any other be missed.
#[test]
fn a_rule_is_surveyed_exactly_on_large_boards_where_it_is_sometimes_met() {
    for spec in ["square:3x1400", "triangle:92", "odd-q:65x64", "rhombus:5x900+torus"] {
        let fill = Fill::weights([('X', 0.006), ('O', 0.006), ('.', 0.988)]).unwrap();
        let (sampler, rule) = (Sampler::new(board(spec), fill).unwrap(), Measure::Apart("XX,XO".parse().unwrap()));
        let is_apart = |position: &Position<DynBoard>| {
            let mut beside = position.cells('X').into_iter().flat_map(|cell| position.board().neighbours(cell));
            beside.all(|cell| position.get(cell) == '.')
        };
        let expected = sampler.boards(0..200).filter(is_apart).count() as u128;
        assert!((10..190).contains(&expected), "{spec}");
        assert_eq!(sampler.survey(&rule, 0..200).unwrap().sum, expected, "{spec}");
    }
}

#[test]
fn a_rule_about_empty_cells_is_surveyed_exactly_on_a_large_board() {
    let fill = Fill::weights([('X', 0.988), ('.', 0.012)]).unwrap();
    let sampler = Sampler::new(board("triangle:92"), fill).unwrap();
    let is_apart = |position: &Position<DynBoard>| position.cells('.').components().sizes().all(|size| size == 1);
    let expected = sampler.boards(0..200).filter(is_apart).count() as u128;
    assert!((10..190).contains(&expected));
    assert_eq!(sampler.survey(&Measure::Apart("..".parse().unwrap()), 0..200).unwrap().sum, expected);
}

/// So many large boards are stacked into lanes, which give up on the many groups of a half-full one.
#[test]
fn a_long_survey_of_large_boards_is_the_sum_of_short_ones() {
    for density in [0.5, 0.95] {
        let sampler = Sampler::new(board("square:65"), Fill::density(density).unwrap()).unwrap();
        for measure in [Measure::Crossing('X'), Measure::Largest('X'), Measure::Largest('Z'), Measure::GoLegal] {
            let survey = |boards| sampler.survey(&measure, boards).unwrap();
            assert_eq!(survey(7..2100), survey(7..1000) + survey(1000..2100), "{measure:?} at {density}");
        }
    }
}

/// No board is stacked that has more cells than this one, which needs no plane for a label.
#[test]
fn the_largest_stack_counts_all_its_cells() {
    let sampler = Sampler::new(board("square:512x256"), Fill::density(0.0).unwrap()).unwrap();
    for (measure, value) in [(Measure::Largest('.'), 1 << 17), (Measure::Crossing('.'), 1)] {
        assert_eq!(sampler.survey(&measure, 0..2048).unwrap().sum, 2048 * value);
    }
}

#[test]
fn known_shares() {
    for (spec, fill, measure, share) in [
        ("catan", Fill::bag([('R', 4)]), "apart=RR", 7.0 / 51.0),
        ("rhombus:11", Fill::density(0.5), "crossing=X", 0.5),
        ("square:3", Fill::density(0.5), "crossing=X", 197.0 / 512.0),
        // John Tromp's share of legal positions.
        ("square:9", Fill::weights([('X', 1.0), ('O', 1.0), ('.', 1.0)]), "go-legal", 0.234_355),
    ] {
        let survey =
            Sampler::new(board(spec), fill.unwrap()).unwrap().survey(&measure.parse().unwrap(), 0..4_000_000).unwrap();
        assert_share(survey.sum, survey.count, share);
    }
}

#[test]
fn clusters_for_each_cell_of_a_large_torus() {
    let sampler = Sampler::new(board("square:512+torus"), Fill::density(0.5).unwrap()).unwrap();
    let survey = sampler.survey(&Measure::Clusters('X'), 0..100).unwrap();
    assert!((survey.mean() - 0.065_77 * 512.0 * 512.0).abs() < 5.0 * survey.standard_error(), "{survey:?}");
}

#[test]
fn surveys_of_ranges_add_up_at_the_far_end_too() {
    let sampler = Sampler::new(Square::<5>, Fill::density(0.4).unwrap()).unwrap();
    let survey = |first, last| sampler.survey(&Measure::Largest('X'), first..=last).unwrap();
    let (start, cut) = (u64::MAX - 100_000, u64::MAX - 777);
    assert_eq!(survey(start, cut) + survey(cut + 1, u64::MAX), survey(start, u64::MAX));
    assert_eq!((survey(start, u64::MAX).count, survey(5, 4)), (100_001, Survey::default()));
}

#[test]
fn the_standard_error_survives_a_large_mean() {
    let of =
        |values: &[u128]| values.iter().map(|&sum| Survey { count: 1, sum, sum_of_squares: sum * sum }).sum::<Survey>();
    let expected = (7.0_f64 / 3.0 / 3.0).sqrt();
    for base in [0, 1 << 40] {
        assert!((of(&[base + 1, base + 2, base + 4]).standard_error() - expected).abs() < 1e-12);
    }
    assert!(of(&[3]).standard_error().is_nan() && of(&[3, 3]).standard_error() == 0.0);
}

#[test]
fn bad_measures_and_rules_say_why() {
    for text in ["", "crossing", "crossing=", "crossing=XO", "go-legal=X", "size=X"] {
        assert_eq!(text.parse::<Measure>(), Err(BulkError::Measure(text.into())));
    }
    assert_eq!(" rr 68, ".parse(), Apart::new([('R', 'R'), ('6', '8')]));
    assert_eq!(" ,".parse::<Apart>(), Err(BulkError::Pair(" ,".into())));
    assert_eq!("apart=RR,6".parse::<Measure>(), Err(BulkError::Pair("6".into())));
    assert_eq!(" Largest = x ".parse(), Ok(Measure::Largest('X')));
    let sampler = Sampler::new(Catan, Fill::density(0.5).unwrap()).unwrap();
    assert!(matches!(sampler.survey(&Measure::Clusters('Ř'), 0..1), Err(BulkError::Label(_))));
}

#[test]
fn a_long_survey_of_large_boards_equals_its_boards_one_by_one() {
    let sampler = Sampler::new(board("odd-r:66"), Fill::bag([('X', 2200), ('O', 20)]).unwrap()).unwrap();
    for measure in ["crossing=X", "crossing=.", "clusters=O", "largest=X", "apart=OO", "go-legal"] {
        let (measure, mut sum) = (measure.parse::<Measure>().unwrap(), 0);
        sampler.for_each(300..1700, |position| sum += u128::from(measure.of(position)));
        assert_eq!(sampler.survey(&measure, 300..1700).map(|survey| (survey.count, survey.sum)), Ok((1400, sum)));
    }
}
