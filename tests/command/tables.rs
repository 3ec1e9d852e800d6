use bitlattice_support::oracle::Oracle;
use serde_json::json;

#[test]
fn tables_match_plane_geometry() {
    const KINDS: [&str; 3] = ["cells", "edges", "vertices"];
    for spec in ["catan", "square:3x2", "odd-q:5x4", "hexagon:0", "rhombus:4+torus"] {
        let (tables, oracle) = (crate::json(&format!("tables {spec}")), Oracle::from_spec(spec));
        assert_eq!(tables["board"], spec);
        let lists = |symmetry| {
            KINDS.map(|kind| serde_json::from_value(serde_json::Value::get(symmetry, kind).unwrap().clone()).unwrap())
        };
        let mut symmetries: [Vec<[Vec<usize>; 3]>; 2] =
            [tables["symmetries"].as_array().unwrap().iter().map(lists).collect(), oracle.symmetries()];
        symmetries.iter_mut().for_each(|list| list[1..].sort());
        assert_eq!(symmetries[0], symmetries[1]);
        for (from, kind) in KINDS.into_iter().enumerate() {
            assert_eq!(
                KINDS.map(|to| tables[kind][to].clone()),
                oracle.related[from].each_ref().map(|lists| json!(lists))
            );
            let xy: Vec<[f64; 2]> = serde_json::from_value(tables[kind]["xy"].clone()).unwrap();
            assert_eq!(xy.len(), oracle.count(from));
            assert!(xy.as_flattened().iter().zip(oracle.xy[from].as_flattened()).all(|(a, b)| (a - b).abs() < 1e-9));
        }
    }
}

#[test]
fn notations_add_a_list_to_each_kind_that_they_cover() {
    let catan =
        crate::json("tables catan --notation JSettlers --notation catanatron --notation axial --notation axial");
    let first = |kind: &str, list: &str| catan[kind][list][0].clone();
    assert_eq!(
        [first("cells", "jsettlers"), first("edges", "jsettlers"), first("vertices", "catanatron")],
        [0x37, 0x27, 45]
    );
    assert_eq!(
        [first("cells", "axial"), first("edges", "catanatron"), first("edges", "axial")],
        [json!([0, -2]), json!([45, 47]), json!(null)]
    );
    let go = crate::json("tables square:2 --notation gtp --notation fuego");
    assert_eq!(
        [&go["cells"]["gtp"], &go["cells"]["fuego"]],
        [&json!(["A2", "B2", "A1", "B1"]), &json!([41, 42, 21, 22])]
    );
}

#[test]
fn lists_longer_than_one_piece_of_work_are_whole() {
    // A strip of 8,192 squares ends exactly where a piece does, and its vertices just after.
    let tables = crate::json("tables square:8192x1");
    assert!(tables["symmetries"][1]["cells"] == json!(Vec::from_iter((0..8192).rev())));
    let corners = (0..8192).map(|cell| [cell, cell + 1, cell + 8194, cell + 8193]);
    assert!(tables["cells"]["vertices"] == json!(Vec::from_iter(corners)));
    assert!(tables["symmetries"][0]["vertices"] == json!(Vec::from_iter(0..2 * 8193)));
}
