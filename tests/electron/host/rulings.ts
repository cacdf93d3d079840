/** Gives a ruling for slow play, and returns what undoes it or, with false, has it stand again. */
export async function rule(room, subject, name, penalty, more = {}) {
  const fields = { subject, playerId: room.referee.idOf(name), infraction: 'slow-play', penalty }
  const { rulingId } = await room.referee.do('ruling.give', { ...fields, ...more })
  return (undone = true) =>
    room.referee.do('ruling.undo', { rulingId, undone, confirmed: more.confirmed })
}

export const atTable = ({ id }) => ({ kind: 'sitting', sittingId: id })
export const onResult = ({ resultId }) => ({ kind: 'result', resultId })

export function inHeat(cup, title) {
  return { kind: 'heat', tournamentId: cup.tournamentId, heat: cup.heat(title).id }
}

export function onEntrant(cup, name) {
  return { kind: 'entrant', tournamentId: cup.tournamentId, entrantId: cup.idOf(name) }
}

export async function earlierOf({ referee }, subject, playerId) {
  return (await referee.do('ruling.earlier', { subject, playerId })).rulings
}
