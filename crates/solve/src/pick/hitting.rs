//! The end of a threshold search, on bit sets: every rival must be met by some member.

use super::kernels::Block;
use super::limits::{Candidate, Room};
use super::node::Node;
use super::searcher::Searcher;

/// With more places than this, the relaxation prunes enough to pay for itself.
const MOST_PLACES: usize = 4;

/// For each rival still unmet, the free candidates that meet it, as bits in the order of `free`.
struct Answers<'a> {
    free: &'a [Candidate],
    words: usize,
    bits: Vec<u64>,
}

impl Answers<'_> {
    fn to(&self, rival: usize) -> &[u64] {
        &self.bits[rival * self.words..][..self.words]
    }

    fn count(&self, rival: usize, allowed: &[u64]) -> u32 {
        let words = self.to(rival).iter().zip(allowed);
        words.map(|(a, b)| (a & b).count_ones()).sum()
    }

    fn meets(&self, index: usize, rival: usize) -> bool {
        self.bits[rival * self.words + index / 64] >> (index % 64) & 1 == 1
    }
}

/// The state at one depth, kept between visits to spare allocations.
#[derive(Clone)]
struct Layer {
    unmet: Vec<usize>,
    allowed: Vec<u64>,
    tried: Vec<u64>,
}

fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rest = std::iter::successors(Some(word), |it| Some(it & it.wrapping_sub(1)));
        let rest = rest.take_while(|&bits| bits != 0);
        rest.map(move |bits| index * 64 + bits.trailing_zeros() as usize)
    })
}

impl Searcher<'_> {
    /// Searches the node to its end if few places are left, and says whether it did.
    pub(super) fn finish_by_hitting(&mut self, node: &Node, room: &Room, places: usize) -> bool {
        if places > MOST_PLACES {
            return false;
        }
        let regrets = self.pass.regrets;
        let least = regrets.least(&node.chosen);
        let (free, words) = (&node.free[..], node.free.len().div_ceil(64));
        let mut bits = vec![0; Block::cells(&least).count() * words];
        let mut allowed = vec![0; words];
        for (index, &candidate) in free.iter().enumerate() {
            allowed[index / 64] |= 1 << (index % 64);
            for (rival, miss) in Block::cells(regrets.grid.row(candidate)).enumerate() {
                bits[rival * words + index / 64] |= u64::from(miss == 0.0) << (index % 64);
            }
        }
        self.spend_rows(8 * free.len());
        let unmet = Block::cells(&least).enumerate().filter(|it| it.1 > 0.0);
        let first = Layer {
            unmet: unmet.map(|it| it.0).collect(),
            tried: allowed.clone(),
            allowed,
        };
        let (mut layers, mut team) = (vec![first; places], node.chosen.clone());
        let answers = Answers { free, words, bits };
        self.hit(&answers, &mut layers, &mut team, &mut room.clone());
        true
    }

    /// Fills one place for each layer, trying in turn the answers to the hardest rival.
    fn hit(
        &mut self,
        answers: &Answers,
        layers: &mut [Layer],
        team: &mut Vec<Candidate>,
        room: &mut Room,
    ) {
        let (places, roster) = (layers.len(), self.pass.roster);
        let Some((
            Layer {
                unmet,
                allowed,
                tried,
            },
            deeper,
        )) = layers.split_first_mut()
        else {
            return;
        };
        self.spend(8 + unmet.len() * answers.words);
        if places > 1 {
            unmet.sort_by_cached_key(|&rival| answers.count(rival, allowed));
        }
        // The last member must meet every rival left; an earlier one only the hardest.
        let required = if places == 1 { unmet.len() } else { 1 };
        for (index, (tried, &allowed)) in tried.iter_mut().zip(allowed.iter()).enumerate() {
            let mut required = unmet.iter().take(required);
            let narrowed = required.try_fold(allowed, |bits, &rival| {
                Some(bits & answers.bits[rival * answers.words + index]).filter(|&it| it != 0)
            });
            *tried = narrowed.unwrap_or(0);
        }
        for index in ones(tried) {
            let richest = ones(allowed).take(places);
            let richest = richest.map(|it| roster.totals[answers.free[it]]);
            let hopeless = self.loses_tie(|| roster.total(team) + richest.sum::<i128>());
            if hopeless || self.limit < 0.0 || self.halted {
                return;
            }
            allowed[index / 64] &= !(1 << (index % 64));
            let candidate = answers.free[index];
            if !room.try_take(candidate) {
                continue;
            }
            team.push(candidate);
            if let Some(next) = deeper.first_mut() {
                next.allowed.copy_from_slice(allowed);
                next.unmet.clone_from(unmet);
                let mut kept = 0;
                for &rival in unmet.iter() {
                    next.unmet[kept] = rival;
                    kept += usize::from(!answers.meets(index, rival));
                }
                next.unmet.truncate(kept);
                self.hit(answers, deeper, team, room);
            } else {
                self.offer(team);
            }
            team.pop();
            room.give_back(candidate);
        }
    }
}
