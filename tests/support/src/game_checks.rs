//! Holds a game of Go against the plain one, move by move.

use bitlattice::games::{Colour, Game, Go, GoRules, IllegalMove};
use bitlattice::{prelude::*, search::Zobrist};
use rand::Rng;

use crate::go::{PlainGo, Refusal};

/// One game on both boards.
#[derive(Debug)]
pub struct GoPair {
    go: Go<DynBoard>,
    /// The plain board after each move, with the passes in a row by then.
    plain: Vec<(PlainGo, usize)>,
    keys: Zobrist<DynBoard>,
}

fn indices(cells: &CellSet<DynBoard>) -> Vec<usize> {
    cells.iter().map(Id::index).collect()
}

impl GoPair {
    /// An empty board of at least one point.
    #[must_use]
    pub fn new(width: usize, height: usize, superko: bool, suicide: bool) -> Self {
        let board: DynBoard = format!("square:{width}x{height}").parse().unwrap();
        let (keys, go) = (Zobrist::new(&board, 2), Go::new(board, GoRules { superko, suicide, komi: 0.5 }).unwrap());
        Self { go, plain: vec![(PlainGo::new(width, height, superko, suicide), 0)], keys }
    }

    /// Does what two bytes say, which is mostly a move in turn, legal or not. Then it compares all that can be asked.
    pub fn act(&mut self, action: u8, place: u8) {
        let (go, (mut plain, mut passes)) = (&mut self.go, self.plain.last().unwrap().clone());
        let colour = if action % 16 == 15 { !go.to_move() } else { go.to_move() };
        if passes == 2 {
            assert!(go.legal_moves(colour).is_empty() && go.outcome().is_some());
            go.resume();
            (passes, self.plain.last_mut().unwrap().1) = (0, 0);
        }
        if action % 16 < 2 {
            assert_eq!(go.undo(), self.plain.len() > 1);
            self.plain.truncate((self.plain.len() - 1).max(1));
        } else if action % 16 == 2 {
            go.pass(colour).unwrap();
            plain.pass();
            self.plain.push((plain, passes + 1));
        } else {
            let choices = if action % 16 == 3 { Set::full(go.board()) } else { go.empty_cells() };
            let (cell, before) = (
                choices.nth(usize::from(place) % choices.len()).unwrap(),
                go.captures(Colour::Black) + go.captures(Colour::White),
            );
            let found =
                go.play(colour, cell).map(|()| go.captures(Colour::Black) + go.captures(Colour::White) - before);
            assert_eq!(found, plain.play(colour as usize, cell.index()).map_err(reason));
            self.plain.extend(found.is_ok().then_some((plain, 0)));
        }
        self.compare(usize::from(place));
    }

    fn compare(&self, place: usize) {
        let (go, (plain, passes)) = (&self.go, self.plain.last().unwrap());
        for (number, (colour, area)) in Colour::ALL.into_iter().zip(plain.area()).enumerate() {
            let points = 0..plain.stones.len();
            assert_eq!(
                indices(go.stones(colour)),
                Vec::from_iter(points.clone().filter(|&point| plain.stones[point] == Some(number)))
            );
            assert_eq!(indices(&go.eyes(colour)), Vec::from_iter(points.filter(|&point| plain.is_eye(number, point))));
            assert_eq!(indices(&go.legal_moves(colour)), if *passes < 2 { plain.legal(number) } else { Vec::new() });
            assert_eq!(indices(&go.area(colour)), area);
        }
        let cell = go.board().cell(place % plain.stones.len()).unwrap();
        assert_eq!(
            [indices(&go.group(cell)), indices(&go.liberties(cell))],
            [plain.group(cell.index()), plain.liberties(cell.index())]
        );
        assert_eq!(go.stones_hash(), self.keys.hash(Colour::ALL.map(|colour| go.stones(colour))));
    }

    /// Replays one playout on the plain board, which must have the default rules.
    pub fn check_playout(&mut self, rng: &mut impl Rng) {
        let ((mut plain, mut passes), mut colour, mut moves) =
            (self.plain.last().unwrap().clone(), self.go.to_move() as usize, 0);
        let playout = self.go.playout_with(rng, |cell| {
            assert!(passes < 2);
            if let Some(point) = cell.map(Id::index) {
                assert!(!plain.is_eye(colour, point) && plain.play(colour, point).is_ok());
            } else {
                assert_eq!(plain.light_moves(colour), []);
                plain.pass();
            }
            (colour, moves, passes) = (1 - colour, moves + 1, if cell.is_some() { 0 } else { passes + 1 });
        });
        assert!(playout.moves == moves && (passes == 2 || moves == 5 * plain.stones.len()));
        assert_eq!(playout.owned.each_ref().map(indices), plain.area());
        assert_eq!(
            playout.outcome.winner(),
            Some(Colour::ALL[usize::from(plain.area()[0].len() <= plain.area()[1].len())])
        );
        self.compare(0);
    }
}

fn reason(refusal: Refusal) -> IllegalMove {
    match refusal {
        Refusal::Occupied => IllegalMove::Occupied,
        Refusal::Suicide => IllegalMove::Suicide,
        Refusal::Ko => IllegalMove::Ko,
        Refusal::Superko => IllegalMove::Superko,
    }
}
