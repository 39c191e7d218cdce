//! Whether the seats can be filled at all and, if not, a set that breaks Hall's condition.
//!
//! Candidates are seated one at a time by breadth-first search over bit sets, and once seated stay
//! so. Offering them cheapest first therefore gives the cheapest team.

/// A group with fewer possible partners than members.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shortage {
    pub(crate) seats: Vec<usize>,
    pub(crate) candidates: Vec<usize>,
}

/// Each seat's candidate, using the first `required` of `queue` and then the earliest possible.
pub(crate) fn fill_seats(
    seats: usize,
    queue: &[usize],
    required: usize,
    allows: impl Fn(usize, usize) -> bool,
) -> Result<Vec<usize>, Shortage> {
    let mut seating = Seating::new(seats, queue, allows);
    let mut empty = seats;
    for place in 0..queue.len() {
        if empty == 0 && place >= required {
            break;
        }
        match seating.seat(place) {
            Ok(()) => empty -= 1,
            Err(reached) if place < required => {
                let seats = reached.iter().filter_map(|&place| seating.seat_of[place]);
                return Err(shortage(seats.collect(), &reached, queue));
            }
            Err(_) => {}
        }
    }
    match seating.place_of.iter().position(Option::is_none) {
        None => Ok(seating
            .place_of
            .iter()
            .flatten()
            .map(|&place| queue[place])
            .collect()),
        Some(seat) => {
            let (seats, places) = seating.rivals_of(seat);
            Err(shortage(seats, &places, queue))
        }
    }
}

fn shortage(mut seats: Vec<usize>, places: &[usize], queue: &[usize]) -> Shortage {
    let mut candidates: Vec<usize> = places.iter().map(|&place| queue[place]).collect();
    seats.sort_unstable();
    candidates.sort_unstable();
    Shortage { seats, candidates }
}

/// Candidates go by their place in the queue.
struct Seating {
    words: usize,
    /// For each candidate, the seats it may take.
    options: Vec<u64>,
    empty: Vec<u64>,
    /// Seats that no search has reached since the last success: a failed one leads nowhere again.
    unreached: Vec<u64>,
    reached_from: Vec<usize>,
    place_of: Vec<Option<usize>>,
    seat_of: Vec<Option<usize>>,
}

impl Seating {
    fn new(seats: usize, queue: &[usize], allows: impl Fn(usize, usize) -> bool) -> Self {
        let words = seats.div_ceil(64);
        let mut options = vec![0; words * queue.len()];
        for word in 0..words {
            let block = word * 64..seats.min(word * 64 + 64);
            for (place, &candidate) in queue.iter().enumerate() {
                let bits = block
                    .clone()
                    .map(|seat| u64::from(allows(seat, candidate)) << (seat % 64));
                options[place * words + word] = bits.fold(0, |all, bit| all | bit);
            }
        }
        Self {
            words,
            options,
            empty: vec![u64::MAX; words],
            unreached: vec![u64::MAX; words],
            reached_from: vec![0; seats],
            place_of: vec![None; seats],
            seat_of: vec![None; queue.len()],
        }
    }

    /// Seats one more candidate, or returns all those who compete with it for too few seats.
    fn seat(&mut self, newcomer: usize) -> Result<(), Vec<usize>> {
        let mut reached = vec![newcomer];
        let mut next = 0;
        while let Some(&place) = reached.get(next) {
            next += 1;
            for word in 0..self.words {
                let mut fresh = self.options[place * self.words + word] & self.unreached[word];
                self.unreached[word] &= !fresh;
                if fresh & self.empty[word] != 0 {
                    let bit = (fresh & self.empty[word]).trailing_zeros() as usize;
                    self.empty[word] &= !(1 << bit);
                    self.shift(place, word * 64 + bit);
                    return Ok(());
                }
                while fresh != 0 {
                    let seat = word * 64 + fresh.trailing_zeros() as usize;
                    fresh &= fresh - 1;
                    self.reached_from[seat] = place;
                    reached.extend(self.place_of[seat]);
                }
            }
        }
        Err(reached)
    }

    /// Moves `place` to the empty `seat`, and everyone on the path to it up by one.
    fn shift(&mut self, mut place: usize, mut seat: usize) {
        self.unreached.fill(u64::MAX);
        loop {
            self.place_of[seat] = Some(place);
            let Some(vacated) = self.seat_of[place].replace(seat) else {
                return;
            };
            (place, seat) = (self.reached_from[vacated], vacated);
        }
    }

    /// The seats that compete with an unfillable one, and the too few candidates they share.
    fn rivals_of(&self, unfilled: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut seats, mut places) = (vec![unfilled], Vec::new());
        let mut others: Vec<usize> = (0..self.seat_of.len()).collect();
        let mut next = 0;
        while let Some(&seat) = seats.get(next) {
            next += 1;
            let may_take = |place: &mut usize| {
                self.options[*place * self.words + seat / 64] >> (seat % 64) & 1 == 1
            };
            for place in others.extract_if(.., may_take) {
                places.push(place);
                seats.extend(self.seat_of[place]);
            }
        }
        (seats, places)
    }
}
