//! An assignment, checked and with all its mazes read.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;
use std::path::{Path, PathBuf};

use maze_core::{Format, Notation, Place, Reader, Symbols};
use maze_support::quoted;

use super::files::Files;
use super::settings::{GroupSettings, Revisits, Settings};
use crate::confine::{find_tool, installation};
use crate::judge::kinds_of_failure;
use crate::{Case, Confinement, Error, Mark, Program, Reading, Rules, Task};
use crate::{parse_memory, test_set, time_limit};

const BUILD_SECONDS: f64 = 120.0;
const BUILD_MEMORY: u64 = 4 << 30;
const USUAL_MEMORY: &str = "2G";

/// How every student is to be built, run and marked.
#[derive(Debug)]
pub struct Assignment {
    /// The folder of its file.
    pub(super) folder: PathBuf,
    pub(super) title: String,
    pub(super) settings: Settings,
    pub(super) build: Option<Program>,
    pub(super) groups: Vec<Group>,
    /// The teacher's files, which go in with each student's.
    pub(super) provided: Files,
    path: PathBuf,
}

/// A test set, with its rules and its points.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) settings: GroupSettings,
    pub(super) program: Program,
    pub(super) rules: Rules,
    pub(super) cases: Vec<Case>,
}

impl Assignment {
    /// Reads an assignment's TOML file and all that it names.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let settings = Settings::read(path)?;
        let folder = path.parent().unwrap_or(path).to_owned();
        let mistake = |problem: String| Error::at(path, problem);
        check_names(&settings.tests).map_err(mistake)?;
        let build = build_program(&settings).map_err(mistake)?;
        let mut groups = Vec::new();
        for group in &settings.tests {
            let (program, rules, reading) = interpret(group, &settings)
                .map_err(|problem| mistake(format!("in {}: {problem}", quoted(&group.name))))?;
            let cases = test_set::load(&folder.join(&group.mazes), reading, rules)?;
            groups.push(Group { settings: group.clone(), program, rules, cases });
        }
        let mut provided = Files::default();
        for file in settings.files.iter().map(|file| folder.join(file)) {
            provided.add_named(&file).map_err(|problem| Error::at(&file, problem))?;
        }
        let title = settings.name.clone().unwrap_or_else(|| "Maze assignment".into());
        Ok(Self { folder, title, settings, build, groups, provided, path: path.into() })
    }

    /// What the teacher should know about how the mazes were read, a line each.
    pub fn notes(&self) -> impl Iterator<Item = &String> {
        self.cases().flat_map(|case| &case.notes)
    }

    /// Fails if a command needs a tool that this machine lacks, which would be no student's fault.
    pub fn check_tools(&self) -> Result<(), Error> {
        match self.tools().find(|tool| find_tool(tool).is_none()) {
            Some(tool) => Err(Error::at(
                &self.path,
                format_args!(
                    "{} is not on the PATH; install it, or, if it is the student's own file, put ./ before it",
                    quoted(tool)
                ),
            )),
            None => Ok(()),
        }
    }

    /// The confinement that keeps programs from this assignment and from these other secrets.
    pub fn confinement(
        &self,
        secrets: impl Iterator<Item = PathBuf>,
    ) -> Result<Confinement, Error> {
        let named = self.settings.commands().flatten().map(PathBuf::from);
        // A tool on the PATH may be a link to where it is installed.
        let tools = self.tools().filter_map(find_tool);
        let readable: Vec<PathBuf> = named
            .filter(|path| path.is_absolute() && path.is_file())
            .chain(tools.flat_map(|tool| tool.parent().map_or(Vec::new(), installation)))
            .chain(self.settings.readable.iter().map(|path| self.folder.join(path)))
            .collect();
        let secrets: Vec<PathBuf> = secrets
            .chain([self.path.clone(), self.folder.join(".")])
            .chain(self.groups.iter().map(|group| self.folder.join(&group.settings.mazes)))
            .chain(self.cases().map(|case| case.source.clone()))
            .collect();
        Confinement::new(&readable, &secrets)
    }

    /// A number that changes with anything here that could change a mark.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), format!("{:?}", self.settings), &self.provided)
            .hash(&mut hasher);
        self.cases().for_each(|case| (&case.file_name, &case.bytes).hash(&mut hasher));
        hasher.finish()
    }

    /// The programs that its commands look for on the `PATH`.
    fn tools(&self) -> impl Iterator<Item = &str> {
        self.settings.commands().map(|words| &*words[0]).filter(|it| !it.contains(['/', '\\']))
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.groups.iter().flat_map(|group| &group.cases)
    }
}

impl Group {
    /// The share of a maze's points that this mark earns.
    pub(super) fn credit(&self, mark: &Mark) -> f64 {
        if mark.is_ok() {
            return 1.0;
        }
        let faults = iter::once(mark.kind()).chain(mark.second_fault);
        faults.map(|fault| self.settings.partial.get(fault).unwrap_or(&0.0)).product()
    }
}

/// Each group's name heads a column of the gradebook.
fn check_names(groups: &[GroupSettings]) -> Result<(), String> {
    if groups.is_empty() {
        return Err("it needs at least one [[tests]]".into());
    }
    let mut taken = HashSet::from(["student", "score", "max", ""]);
    match groups.iter().find(|group| !taken.insert(&group.name)) {
        Some(group) => Err(format!(
            "the name {} cannot head a column of its own in grades.csv; choose another",
            quoted(&group.name)
        )),
        None => Ok(()),
    }
}

fn build_program(settings: &Settings) -> Result<Option<Program>, String> {
    let mut program = Program::new(settings.build.iter().map(Into::into).collect());
    program.timeout = time_limit(settings.build_timeout.unwrap_or(BUILD_SECONDS))
        .map_err(|problem| format!("build_timeout: {problem}"))?;
    program.memory = Some(BUILD_MEMORY);
    Ok((!settings.build.is_empty()).then_some(program))
}

fn interpret(group: &GroupSettings, all: &Settings) -> Result<(Program, Rules, Reading), String> {
    if !(0.0..=1e9).contains(&group.points) {
        return Err("points: expected a number from 0 up".into());
    }
    for (kind, share) in &group.partial {
        choose("partial", Some(kind), &kinds_of_failure(), |name| name)?;
        if !(0.0..=1.0).contains(share) {
            return Err(format!("partial: {kind} must earn a share from 0 to 1, not {share}"));
        }
    }
    let task = choose("task", group.task.as_ref(), Task::ALL, Task::name)?.unwrap_or(Task::Solve);
    let rules = Rules {
        task,
        notation: choose("notation", group.notation.as_ref(), Notation::ALL, Notation::name)?,
        shortest: group.shortest,
        strict: group.strict,
        allow_revisits: group.revisits.map(|rule| rule == Revisits::Allow),
    };
    let program = run_program(group, all)?;
    task.check_command(&program).map_err(|problem| format!("the task {problem}"))?;
    Ok((program, rules, reading(group)?))
}

fn reading(group: &GroupSettings) -> Result<Reading, String> {
    let place = |key: &str, text: &Option<String>| {
        let place = text.as_deref().map(str::parse::<Place>).transpose();
        place.map_err(|problem| format!("{key}: {problem}"))
    };
    let walls = |text| Symbols::new(text).ok_or("walls: expected a few symbols");
    let marks = |text| {
        let two = Symbols::new(text).filter(|marks| marks.to_vec().len() == 2);
        two.ok_or("marks: expected two symbols, the start's and then the goal's")
    };
    let mut reader = Reader::default();
    reader.format = choose("from", group.from.as_ref(), Format::ALL, Format::name)?;
    reader.walls = group.walls.as_deref().map(walls).transpose()?;
    reader.marks = group.marks.as_deref().map(marks).transpose()?;
    reader.ends_are_given = group.start.is_some() && group.goal.is_some();
    Ok(Reading { reader, start: place("start", &group.start)?, goal: place("goal", &group.goal)? })
}

fn run_program(group: &GroupSettings, all: &Settings) -> Result<Program, String> {
    let words = group.run.as_ref().unwrap_or(&all.run);
    if words.is_empty() {
        return Err(r#"there is no command; give one, as in run = ["./solver", "{maze}"]"#.into());
    }
    let mut program = Program::new(words.iter().map(Into::into).collect());
    if let Some(seconds) = group.timeout.or(all.timeout) {
        program.timeout = time_limit(seconds).map_err(|problem| format!("timeout: {problem}"))?;
    }
    let memory = parse_memory(all.memory.as_deref().unwrap_or(USUAL_MEMORY));
    program.memory = Some(memory.map_err(|problem| format!("memory: {problem}"))?);
    Ok(program)
}

/// The member of a table that a key names, if the key is given.
fn choose<T: Copy>(
    key: &str,
    given: Option<&String>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, String> {
    let Some(given) = given else { return Ok(None) };
    let names: Vec<&str> = all.iter().copied().map(name).collect();
    match names.iter().position(|name| name == given) {
        Some(index) => Ok(Some(all[index])),
        None => Err(format!("{key}: {} is not one of {}", quoted(given), names.join(", "))),
    }
}
