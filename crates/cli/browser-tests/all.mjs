// Importing the suites into one process lets them share a browser.

import "./planning.mjs";
import "./inputs.mjs";
import "./agreement.mjs";
import "./settings.mjs";
import "./keeping.mjs";
import "./coach.mjs";
import "./access.mjs";
