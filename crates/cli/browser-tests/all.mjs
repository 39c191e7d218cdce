// Importing the suites into one process lets them share a browser.

import "./planning.mjs";
import "./inputs.mjs";
import "./access.mjs";
