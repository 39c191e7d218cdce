// A side's legal choices in the simulator, by our names for them.

/**
 * Each legal choice, with the simulator's command for it. Z-Moves, Ultra Burst and Dynamax are left out.
 * @param {any} battle @param {any} side @param {any[]} members in the order of the team
 * @returns {Map<string, string>}
 */
export function legalChoices(battle, side, members) {
  const { activeRequest: request } = side;
  if (battle.ended || request.wait) return new Map([["stay", ""]]);
  const active = side.active[0];
  const reviving = request.forceSwitch && side.slotConditions[0].revivalblessing;
  /** @type {[string, string][]} */
  const switches = members.flatMap((member, place) =>
    (reviving ? member.fainted : !member.fainted && member !== active)
      ? [[`s${place}`, `switch ${member.position + 1}`]]
      : [],
  );
  if (request.forceSwitch) return new Map(switches);
  return new Map([...moveChoices(battle, active), ...(active.trapped ? [] : switches)]);
}

/** @param {any} battle @param {any} active @returns {[string, string][]} */
function moveChoices(battle, active) {
  const noMenu = battle.gen === 1 && (["slp", "frz"].includes(active.status) || active.volatiles.partiallytrapped);
  /** @type {any[]} */
  const moves = active.getMoves();
  if (active.getLockedMove() || active.getSemiLockedMove() || noMenu || !moves.length) return [["fight", "move 1"]];
  const gimmicks = [
    ["", ""],
    ...(active.canMegaEvo ? [[" mega", " mega"]] : []),
    ...(active.canTerastallize ? [[" tera", " terastallize"]] : []),
  ];
  return moves.flatMap((move, slot) =>
    move.disabled
      ? []
      : gimmicks.map(
          ([ours, theirs]) => /** @type {[string, string]} */ ([`m${slot}${ours}`, `move ${slot + 1}${theirs}`]),
        ),
  );
}
