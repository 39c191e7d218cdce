mod battle;
mod cartridge;
mod dex;
mod duel;
mod live;
mod position;
mod speed;
mod trainer;
