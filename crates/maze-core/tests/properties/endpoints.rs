use maze_core::*;

use crate::support::*;

fn ends(text: &str, start: Option<&str>, goal: Option<&str>) -> Result<String, Error> {
    let place = |text: Option<&str>| text.map(|text| text.parse().unwrap());
    let endpoints = maze(text).0.endpoints(place(start), place(goal))?;
    Ok(format!("{} to {}", endpoints.start(), endpoints.goals()[0]))
}

#[test]
fn the_first_rule_that_applies() {
    for (why, text, start, goal, expected) in [
        ("flags beat marks", "S  F", Some("0,2"), Some("0,1"), "0,2 to 0,1"),
        ("marks beat corners", " FS ", None, None, "0,2 to 0,1"),
        ("one mark and a corner", " S /X  ", None, None, "0,1 to 1,2"),
        ("a floorplan's corners, even in a wall", "00/01", None, None, "0,0 to 1,1"),
        ("two gaps", "## ##/#   #/# ###", None, None, "0,2 to 2,1"),
        ("wide gaps", "#  ##/#   #/##  #", None, None, "0,1 to 2,3"),
        ("a gap round a corner is one", "..###/.   #/### #", None, None, "0,0 to 2,3"),
        ("the first gap leads nowhere", "# # ###/###   #/##### #", None, None, "0,3 to 2,5"),
        ("the last gap is out of reach", "# #####/#   ###/### # #", None, None, "0,1 to 2,3"),
        ("a start and one gap", "## ##/#S  #/#####", None, None, "1,1 to 0,2"),
        ("a goal in the first gap", "#F###/#   #/### #", None, None, "2,3 to 0,1"),
        ("one gap is not enough", "## ##/#   #/#####", None, None, "0,2 to 1,3"),
        ("no gaps", "#####/##  #/#####", None, None, "1,2 to 1,3"),
        ("gates of cells", "3022/2002/0110", None, None, "0,1 to 1,0"),
        (
            "named places",
            "#####/#   #/# # #/#####",
            Some("top-right"),
            Some("bottom-left"),
            "1,3 to 2,1",
        ),
        ("farthest", "#####/#   #/# # #/#####", Some("2,3"), Some("farthest"), "2,3 to 2,1"),
    ] {
        assert_eq!(ends(text, start, goal).unwrap(), expected, "{why}");
    }
}

#[test]
fn a_place_must_be_an_open_square() {
    assert!(matches!(ends("S XF", Some("0,2"), None), Err(Error::PlaceInWall(..))));
    assert!(matches!(ends("S XF", None, Some("1,0")), Err(Error::PlaceOutside { .. })));
    assert_eq!(ends("S XF", Some("farthest"), None), Err(Error::FarthestStart));
    assert_eq!("-1,0".parse::<Place>(), Err(Error::UnknownPlace));
}
