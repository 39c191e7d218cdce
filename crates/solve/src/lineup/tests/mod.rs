mod brute_force;
mod cases;
mod known;
mod large;
mod properties;
