use bitlattice::prelude::*;
use bitlattice::render::{Paint, Picture, SvgCanvas, TextCanvas, TooLarge};
use bitlattice_support::oracle::{CELLS, EDGES, Oracle, VERTICES};
use bitlattice_support::text::words_in;
use proptest::prelude::*;

use crate::{any_shape, board, seeded};

type Words = Vec<(String, [f64; 2])>;

/// Each text, with its middle. It must lie on the page.
fn words_of_svg(svg: &str) -> Words {
    let document = roxmltree::Document::parse(svg).unwrap();
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
    let [width, height] = ["width", "height"].map(|name| number(document.root_element(), name));
    let word = |text: roxmltree::Node| {
        let [x, y] = [number(text, "x"), number(text, "y") - 0.36 * number(text, "font-size")];
        assert!((0.0..width).contains(&x) && (0.0..height).contains(&y));
        (text.text().unwrap().to_owned(), [x, y])
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(word).collect()
}

/// Each label that a picture should show, wherever the oracle's polygons put it.
fn expected(oracle: &Oracle, labelled: [bool; 3], label: impl Fn(usize, usize) -> String) -> Words {
    // A torus is drawn as its unwrapped board.
    let plain = Oracle::from_cells(oracle.hex, &oracle.coords);
    let plain = if oracle.torus { &plain } else { oracle };
    let mut words = std::collections::BTreeMap::new();
    for cell in oracle.all(CELLS) {
        words.insert((CELLS, cell), cell);
        for kind in [EDGES, VERTICES] {
            let places = plain.related[CELLS][kind][cell].iter().map(|&place| (kind, place));
            words.extend(places.zip(oracle.related[CELLS][kind][cell].iter().copied()));
        }
    }
    let shown = words.into_iter().filter(|&((kind, _), _)| labelled[kind]);
    shown.map(|((kind, place), index)| (label(kind, index), plain.xy[kind][place])).collect()
}

/// Asserts that the labels are the same, and that any two lie the same way from each other on both axes.
fn assert_laid_out(mut drawn: Words, mut expected: Words) {
    drawn.retain(|(word, _)| word.contains(char::is_numeric));
    for words in [&mut drawn, &mut expected] {
        words.iter_mut().for_each(|(_, at)| *at = at.map(|length| (length * 1000.0).round() + 0.0));
        words.sort_by(|a, b| a.partial_cmp(b).unwrap());
    }
    assert!(drawn.iter().map(|(word, _)| word).eq(expected.iter().map(|(word, _)| word)), "{drawn:?}");
    for axis in 0..2 {
        let mut pairs: Vec<_> = expected.iter().zip(&drawn).map(|(a, b)| (a.1[axis], b.1[axis], &a.0)).collect();
        pairs.sort_by(|a, b| a.partial_cmp(b).unwrap());
        for (a, b) in pairs.iter().zip(pairs.iter().skip(1)) {
            // SVG rounds to tenths of a pixel.
            assert!(if a.0 == b.0 { b.1 - a.1 <= 100.0 } else { b.1 - a.1 >= 900.0 }, "axis {axis}: {a:?}, {b:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_label_is_whole_and_in_its_place(shape in any_shape(), labelled: [bool; 3], pads in [0..7_usize, 0..7, 0..7]) {
        let (board, oracle) = shape.build();
        let label = |kind: usize, index: usize| match labelled[kind] {
            true => format!("{}{index}{}", ["c", "e", "v"][kind], "_".repeat(pads[kind] * (index % 2))),
            false => String::new(),
        };
        let picture = Picture::new(&board).unwrap()
            .cells(|id| label(CELLS, id.index()))
            .edges(|id| label(EDGES, id.index()))
            .vertices(|id| label(VERTICES, id.index()));
        let expected = expected(&oracle, labelled, label);
        assert_laid_out(words_in(&picture.to_text().unwrap()), expected.clone());
        assert_laid_out(words_of_svg(&picture.to_svg()), expected);
    }

    #[test]
    fn every_piece_is_on_its_cell(shape in any_shape()) {
        let (board, oracle) = shape.build();
        let digit = |_, cell: usize| (cell * 7 % 10).to_string();
        let text: String = oracle.all(CELLS).into_iter().map(|cell| digit(CELLS, cell)).collect();
        let picture = Picture::new(&board).unwrap().position(&Position::parse(&board, &text).unwrap());
        let expected = expected(&oracle, [true, false, false], digit);
        assert_laid_out(words_in(&picture.to_text().unwrap()), expected.clone());
        assert_laid_out(words_of_svg(&picture.to_svg()), expected);
    }
}

#[test]
fn a_notation_labels_every_kind_it_covers_with_text_that_it_reads() {
    let names = Notation::Catanatron.on(&Catan).unwrap();
    let words = words_of_svg(&Picture::new(&Catan).unwrap().names(&names).to_svg());
    let edges: EdgeSet<Catan> = words.iter().filter_map(|(word, _)| names.edge(word).ok()).collect();
    assert_eq!((words.len(), edges), (19 + 72 + 54, EdgeSet::FULL));

    let picture = Picture::new(&Square::<2>).unwrap().vertices(|_| "o").names(&Notation::Gtp.on(&Square::<2>).unwrap());
    assert!(picture.to_text().unwrap().starts_with("o --- o --- o\n| A2  | B2  |\n"));
}

#[test]
fn gaps_and_far_coordinates_are_drawn_true() {
    let at = |column, row| [(0, 0), (2, 3)].map(|(right, down)| ColRow::new(column + right, row + down));
    let picture = |cells| Picture::new(&DynBoard::from_cells(cells).unwrap()).unwrap();
    let [near, far] = [at(0, 0), at(i32::MIN, i32::MAX - 3)].map(picture);
    assert_eq!(far.to_text().unwrap(), ".\n\n\n    .\n");
    assert_eq!(far.to_svg(), near.to_svg());
}

#[test]
fn any_words_stay_words() {
    let words = "</text><a href=\"x\">&amp; ]]> \0\x1b\n\u{85}\u{202e}\u{ffff}é";
    let shown = "</text><a href=\"x\">&amp; ]]> ������é";
    let picture = Picture::new(&board("square:1")).unwrap().cells(|_| words);
    assert_eq!(words_of_svg(&picture.to_svg())[0].0, shown);
    assert!(picture.to_text().unwrap().lines().nth(1).unwrap().contains(shown));

    let mut canvas = SvgCanvas::new([0.0; 2], [1.0; 2]);
    canvas.circle([0.0; 2], 1.0, Paint::fill(words).outline(words, 1.0));
    let svg = canvas.to_string();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let circle = document.root_element().last_element_child().unwrap();
    assert_eq!([circle.attribute("fill"), circle.attribute("stroke")], [Some(shown); 2]);
}

#[test]
fn lengths_are_rounded_to_tenths() {
    let mut canvas = SvgCanvas::new([0.0; 2], [1.0; 2]);
    canvas.polygon([[-0.04, -0.26], [9.96, 1234.54]], Paint::fill("red"));
    assert!(canvas.to_string().contains(r#"points="0,-0.3 10,1234.5""#));
    assert_eq!(canvas.to_string(), String::from(canvas));
}

#[test]
fn the_outline_shows_between_labels() {
    let bare = Picture::new(&Hexagon::<1>).unwrap();
    for picture in [bare.clone().edges(|_| "8"), bare.vertices(|_| "8")] {
        let words = words_of_svg(&picture.to_svg());
        for (place, (_, a)) in words.iter().enumerate() {
            // A plate is 16 across.
            assert!(words[..place].iter().all(|(_, b)| (a[0] - b[0]).hypot(a[1] - b[1]) > 30.0));
        }
    }
}

#[test]
fn wide_characters_keep_the_columns_straight() {
    let picture = Picture::new(&board("square:2x1")).unwrap().cells(|cell| ["王将", "e\u{301}"][cell.index()]);
    assert_eq!(picture.to_text().unwrap(), "+-------+-------+\n| 王将  |   e\u{301}   |\n+-------+-------+\n");
}

#[test]
fn a_canvas_replaces_words_that_start_together_and_pushes_others_along() {
    let mut canvas = TextCanvas::default();
    [(0, "old"), (0, "new"), (1, "+"), (5, "!"), (9, " ")].iter().for_each(|&(at, words)| canvas.text([at, -7], words));
    assert_eq!(canvas.to_string(), "new+  !\n");
}

#[test]
fn oversized_pictures_are_refused() {
    assert!(Picture::new(&board("square:512")).is_ok());
    assert_eq!(Picture::new(&board("square:512x513")).unwrap_err(), TooLarge::Board(262_656));

    let apart = DynBoard::from_cells([Axial::new(0, 0), Axial::new(4000, 4000)]).unwrap();
    let picture = Picture::new(&apart).unwrap().cells(|cell| cell);
    assert!(matches!(picture.to_text(), Err(TooLarge::Text(_))));
    assert!(picture.to_svg().len() < 1000);

    let essay = |cell: Cell<_>| "x".repeat(if cell.index() == 0 { 1 << 24 } else { 0 });
    assert!(matches!(Picture::new(&Square::<19>).unwrap().cells(essay).to_text(), Err(TooLarge::Text(_))));
}

#[test]
#[should_panic(expected = "a position of square:3 is not of square:2")]
fn a_position_of_another_shape_is_not_drawn() {
    _ = Picture::new(&board("square:2")).unwrap().position(&Position::empty(&board("square:3")));
}
