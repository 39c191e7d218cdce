//! What is known of one option, and the checks that follow from it.

use super::{OPTIONS, Options, Request};
use crate::request::value::{Given, Shape, modifiers};
use crate::{Command, Error, Input, Process, Rules};

/// Defines `Request`, `Options` and `OPTIONS` from a row for each option.
macro_rules! options {
    (
        files { $($(#[doc = $file_help:literal])+ $file:ident = $file_row:expr;)+ }
        $($heading:literal {
            $($(#[doc = $help:literal])+ $field:ident: $type:ty $(, default $default:literal)? = $row:expr;)+
        })+
    ) => {
        /// The inputs and options of one question. The command line, the page and Python all build this.
        ///
        /// ```
        /// use counterpick::{Input, Request};
        ///
        /// let mut request = Request::new(
        ///     Input::new("ours", "name,rating\nAda,1620\nBo,1480\n"),
        ///     Input::new("theirs", "name,rating\nCy,1700\nDee,1500\n"),
        /// );
        /// request.options.draw_rate = Some(0.2);
        /// ```
        #[derive(Clone, Default)]
        #[non_exhaustive]
        pub struct Request {
            /// Our roster or paste, or the one file of a command that takes one.
            pub ours: Option<Input>,
            /// The rivals' rosters or pastes, one for each trainer.
            pub theirs: Vec<Input>,
            $($(#[doc = $file_help])+ pub $file: Option<Input>,)+
            /// The settings.
            pub options: Options,
            /// Watches the work, and may cancel it.
            pub monitor: Option<Arc<dyn Monitor>>,
            #[doc(hidden)]
            pub wording: Wording,
            /// Where advice keeps what it has learned of a battle. Without one, each answer depends on its question alone.
            pub(crate) memory: Option<&'static std::sync::Mutex<counterpick_planner::coach::Memory>>,
            /// Whether a full search is to follow, so that no safer plan is worth the wait.
            pub(crate) is_a_look: bool,
        }

        /// Every setting, all optional, each named as its flag. It deserialises from a JSON object.
        #[derive(Debug, Clone, Default, PartialEq)]
        #[non_exhaustive]
        pub struct Options {
            $($($(#[doc = $help])+ $(#[doc = concat!("(default: ", $default, ")")])? pub $field: $type,)+)+
        }

        /// Every option, in the order of the help.
        pub static OPTIONS: &[OptionRow] = &[
            $($($row$(.default($default))?.declared(
                [stringify!($field), $heading, concat!($($help),+)],
                <$type as Setting>::SHAPE,
                Slot::Setting(|it| &it.$field, |it| &mut it.$field),
            ),)+)+
            $($file_row.declared(
                [stringify!($file), "Files", concat!($($file_help),+)],
                Shape::File,
                Slot::File(|it| &it.$file, |it| &mut it.$file),
            ),)+
        ];
    };
}
pub(super) use options;

/// A part of a request that can keep an option from having an effect: in words, and how to take it away.
type Obstacle = (&'static str, fn(&mut Request));

const OBSTACLES: [Obstacle; 8] = [
    (
        "with --follow, which takes the plan as it is and searches for no other",
        |it| it.follow = None,
    ),
    ("with --predict, which weighs no choice of ours", |it| {
        it.options.predict = false
    }),
    (
        "with a position, which says such things itself; it is for two pastes",
        |it| it.theirs.extend(it.ours.clone()),
    ),
    ("without --sample", |it| {
        it.options.sample |= it.options.hidden || it.options.process.is_some()
    }),
    ("without --hidden", |it| it.options.hidden = true),
    ("with --hidden", |it| it.options.hidden = false),
    ("without --process pairing", |it| {
        it.options.process = Some(Process::Pairing)
    }),
    ("with --process pairing", |it| it.options.process = None),
];

/// Where in a request an option's value is kept.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Setting(
        fn(&Options) -> &dyn Given,
        fn(&mut Options) -> &mut dyn Given,
    ),
    File(
        fn(&Request) -> &Option<Input>,
        fn(&mut Request) -> &mut Option<Input>,
    ),
}

/// What decides whether an option has an effect.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub(super) command: Command,
    pub(super) rules: Rules,
    pub(super) options: &'a Options,
    pub(super) request: &'a Request,
}

/// One option.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct OptionRow {
    /// In JSON and Python.
    pub name: &'static str,
    pub heading: &'static str,
    pub help: &'static str,
    /// Stands for the value in the help.
    pub placeholder: &'static str,
    pub shape: Shape,
    pub default: Option<&'static str>,
    /// On the page.
    pub label: &'static str,
    pub hint: Option<&'static str>,
    /// Its label and hint in a draft, where it means something else.
    pub draft_terms: Option<(&'static str, &'static str)>,
    pub choices: &'static [(&'static str, &'static str)],
    pub has_control: bool,
    pub is_prominent: bool,
    pub python: Option<&'static str>,
    /// A word that may stand for a value, and the switch that it turns on.
    pub word: Option<(&'static str, &'static str)>,
    /// The option that takes a value which this one cannot.
    fallback: Option<&'static str>,
    range: (f64, f64),
    /// Whether it is for every command that reads rosters, besides those of `commands`.
    is_for_rosters: bool,
    /// `None` is every command.
    commands: Option<&'static [Command]>,
    rules: &'static [Rules],
    when: fn(Situation) -> bool,
    needs: &'static [&'static str],
    slot: Option<Slot>,
}

/// An option of every command that reads rosters, under any rules, with a control on the page.
pub(super) const fn row(placeholder: &'static str, label: &'static str) -> OptionRow {
    OptionRow {
        name: "",
        heading: "",
        help: "",
        placeholder,
        shape: Shape::Switch,
        default: None,
        label,
        hint: None,
        draft_terms: None,
        choices: &[],
        has_control: true,
        is_prominent: false,
        python: None,
        word: None,
        fallback: None,
        range: (f64::NEG_INFINITY, f64::INFINITY),
        is_for_rosters: true,
        commands: Some(&[]),
        rules: Rules::ALL,
        when: |_| true,
        needs: &[],
        slot: None,
    }
}

#[doc(hidden)]
impl OptionRow {
    modifiers! {
        /// For these commands and no others.
        only(list: &'static [Command]) { commands: Some(list), is_for_rosters: false }
        /// For these commands too, which read no rosters.
        also(list: &'static [Command]) { commands: Some(list) }
        everywhere() { commands: None }
        /// Has an effect only under these rules.
        rules(list: &'static [Rules]) { rules: list }
        /// Has an effect only where this holds.
        when(test: fn(Situation) -> bool) { when: test }
        /// Has an effect only beside one of these options.
        needs(names: &'static [&'static str]) { needs: names }
        range(least: f64, most: f64) { range: (least, most) }
        /// Where the name cannot be the field's.
        named(word: &'static str) { name: word }
        /// Takes `text` in place of a value, and then turns on the option `switch`.
        or_word(text: &'static str, switch: &'static str) { word: Some((text, switch)) }
        /// Hands a value that it cannot take, such as a fraction, to the option `other`.
        or_as(other: &'static str) { fallback: Some(other) }
        /// Its Python type, where its shape does not say enough.
        python(annotation: &'static str) { python: Some(annotation) }
        /// What an empty control shows, in place of the default.
        hint(text: &'static str) { hint: Some(text) }
        in_a_draft(label: &'static str, hint: &'static str) { draft_terms: Some((label, hint)) }
        /// Values with their labels on the page. A word that is left out is its own label.
        choices(labelled: &'static [(&'static str, &'static str)]) { choices: labelled }
        /// Not folded away under "More settings".
        prominent() { is_prominent: true }
        /// The page sets it in another way, or not at all.
        no_control() { has_control: false }
        default(text: &'static str) { default: Some(text) }
    }

    pub(super) const fn declared(
        mut self,
        [field, heading, help]: [&'static str; 3],
        shape: Shape,
        slot: Slot,
    ) -> Self {
        if self.name.is_empty() {
            self.name = field;
        }
        (self.heading, self.help) = (heading, help.trim_ascii());
        (self.shape, self.slot) = (shape, Some(slot));
        self
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        (OPTIONS.iter()).find(|it| it.name == name)
    }

    /// Whether it has a flag and a keyword of its own, and is not written as another option's word.
    pub fn is_listed(&self) -> bool {
        !(OPTIONS.iter()).any(|it| it.word.is_some_and(|word| word.1 == self.name))
    }

    /// Whether it is a chance, which a person may write as a percentage.
    pub(crate) fn is_chance(&self) -> bool {
        self.range == (0.0, 1.0)
    }

    /// What the page calls it.
    pub(crate) fn label_for(&self, is_draft: bool) -> &'static str {
        (self.draft_terms.filter(|_| is_draft)).map_or(self.label, |it| it.0)
    }

    /// What the page's menu calls one of its values.
    pub(crate) fn label_of(&self, word: &str) -> Option<String> {
        let labelled = self.choices.iter().find(|it| it.0 == word);
        let is_word = matches!(self.shape, Shape::Word(words) if words.contains(&word));
        let capitalised = || word[..1].to_uppercase() + &word[1..];
        (labelled.map(|it| it.1.to_owned())).or_else(|| is_word.then(capitalised))
    }

    /// Without its two dashes.
    pub fn flag(&self) -> String {
        self.name.replace('_', "-")
    }

    /// Takes the value as it is typed after the flag. A list or a map gains an entry.
    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), String> {
        let word = self
            .word
            .filter(|(word, _)| word.eq_ignore_ascii_case(text));
        match (word.and_then(|(_, switch)| Self::find(switch)), self.slot) {
            (Some(switch), _) => switch.set(options, ""),
            (_, Some(Slot::Setting(_, setting))) => {
                let taken = setting(options).take(text);
                match self.fallback.and_then(Self::find) {
                    Some(other) if taken.is_err() => other.set(options, text),
                    _ => taken,
                }
            }
            _ => Err("this is a file, and goes beside the options".into()),
        }
    }

    /// Where the file goes, if this option is one.
    pub fn file<'a>(&self, request: &'a mut Request) -> Option<&'a mut Option<Input>> {
        match self.slot? {
            Slot::File(_, file) => Some(file(request)),
            Slot::Setting(..) => None,
        }
    }

    pub(crate) fn given_file<'a>(&self, request: &'a Request) -> Option<&'a Input> {
        match self.slot? {
            Slot::File(file, _) => file(request).as_ref(),
            Slot::Setting(..) => None,
        }
    }

    fn given<'a>(&self, options: &'a Options) -> Option<&'a dyn Given> {
        match self.slot? {
            Slot::Setting(setting, _) => Some(setting(options)).filter(|it| it.is_given()),
            Slot::File(..) => None,
        }
    }

    pub fn is_for(&self, command: Command) -> bool {
        (self.is_for_rosters && command.row().reads_rosters)
            || self.commands.is_none_or(|list| list.contains(&command))
    }

    pub fn has_effect(&self, command: Command, rules: Rules, request: &Request) -> bool {
        let situation = Situation {
            command,
            rules,
            options: &request.options,
            request,
        };
        self.is_for(command) && self.rules.contains(&rules) && (self.when)(situation)
    }

    /// For one that has no effect, what in the request keeps it from having one.
    pub(crate) fn obstacle(
        &self,
        command: Command,
        rules: Rules,
        request: &Request,
    ) -> Option<&'static str> {
        let is_the_cause = |(_, remove): &&Obstacle| {
            let mut other = request.clone();
            remove(&mut other);
            self.has_effect(command, rules, &other)
        };
        OBSTACLES.iter().find(is_the_cause).map(|it| it.0)
    }

    pub(crate) fn is_given(&self, request: &Request) -> bool {
        self.given(&request.options).is_some() || self.given_file(request).is_some()
    }

    /// The options of which it needs one, if none was given.
    pub(crate) fn unmet_needs(&self, request: &Request) -> Option<Vec<&'static Self>> {
        let needed = Vec::from_iter(self.needs.iter().filter_map(|name| Self::find(name)));
        (!needed.is_empty() && !needed.iter().any(|it| it.is_given(request))).then_some(needed)
    }

    pub(crate) fn check_range(&self, options: &Options) -> Result<(), Error> {
        let (least, most) = self.range;
        let figures = self.given(options).map(Given::figures).unwrap_or_default();
        let Some(value) = figures.iter().find(|it| !(least..=most).contains(it)) else {
            return Ok(());
        };
        let range = match (least.is_finite(), most.is_finite()) {
            (true, true) => format!("from {least} to {most}"),
            (true, false) => format!("at least {least}"),
            _ => "a number".into(),
        };
        let message = format!("--{} must be {range}, not {value}", self.flag());
        Err(Error::bad_input(message))
    }
}
