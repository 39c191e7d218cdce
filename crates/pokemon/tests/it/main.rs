mod dex;
