mod dex;
mod duel;
mod speed;
