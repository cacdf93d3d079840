import { PRESETS } from '@shared/ranking/presets'
import { sheetFor } from '../features/library/shelf'

const GAME = 'Crokinole'

async function ruledResult({ referee }) {
  const { results } = await referee.do('result.page')
  const result = results.find(({ game }) => game === GAME)
  const about = { subject: { kind: 'result', resultId: result.id }, playerId: referee.idOf('Ann') }
  return { result, about }
}

/** A rule set, an unnamed player, a result with a penalty, and a table's coin and extra time. */
export async function refereeATable(room) {
  const { referee } = room
  await referee.do('rules.save', { rules: { ...PRESETS.catan, name: 'Our Catan' } })
  await referee.do('player.leave-unnamed', { playerId: referee.idOf('Quin'), unnamed: true })

  await referee.do('result.enter', { sheet: sheetFor(GAME, { Ann: 9, Bo: 4 }) })
  const { about } = await ruledResult(room)
  const ruling = { infraction: 'late', penalty: 'score', points: 6, note: 'Missed the bus' }
  await referee.do('ruling.give', { ...about, ...ruling })

  const [{ id: sittingId }] = referee.sittings
  await referee.do('decision.toss', { sittingId })
  await referee.do('decision.draw', {
    sittingId,
    playerIds: ['Pia', 'Quin'].map((name) => referee.idOf(name)),
  })
  await referee.do('time.extend', { sittingId, minutes: 5 })
}

export async function refereeFacts(room) {
  const { referee } = room
  const { result, about } = await ruledResult(room)
  const { rulings } = await referee.do('ruling.earlier', about)
  const { decisions } = await referee.do('decision.page')
  return {
    ruleSets: referee.ruleSets.map(({ rules }) => rules),
    unnamed: referee.players.filter(({ unnamed }) => unnamed).map(({ name }) => name),
    scores: result.sides.map(({ score, place }) => ({ score, place })),
    rulings: rulings.map(({ infraction, penalty, points, note }) => [
      infraction,
      penalty,
      points,
      note,
    ]),
    decisions: decisions.map(({ kind, side, name }) => `${kind}: ${side ?? name}`),
  }
}
