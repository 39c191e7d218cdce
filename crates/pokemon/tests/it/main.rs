mod dex;
mod duel;
