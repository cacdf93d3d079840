import { openRoom } from '../room'
import { withTieBreaks } from '../../../shared/tournament/rules'

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lu']
export const SINGLE = { kind: 'single', thirdPlace: false }
export const DOUBLE = { kind: 'double', reset: true }
export const swiss = (rounds, cut = null) => ({ kind: 'swiss', tableSize: 2, rounds, cut })
export const refusal = (code) => ({ type: 'refusal', code })

export const SETUP = {
  name: 'Spring Cup',
  game: 'call-me',
  options: { scenario: { kind: 'rounds', rounds: 1 } },
  range: { min: 2, max: 8 },
  format: SINGLE,
  venue: { tables: 8, screens: 1, decks: 8 },
  rules: withTieBreaks('opponents-strength', 'head-to-head'),
  minutes: 20,
}

export const alone = (names) => names.map((name) => ({ players: [name] }))

/** A tournament at check-in, of so many of `NAMES` or of these entrants. */
export async function createCup(entrants, changes = {}, room = undefined) {
  room ??= await openRoom()
  const setup = { ...SETUP, ...changes }
  const { tournamentId } = await room.referee.do('tournament.create', {
    setup,
    entrants: Array.isArray(entrants) ? entrants : alone(NAMES.slice(0, entrants)),
  })
  return new Cup(room, tournamentId, setup)
}

export async function startCup(...args) {
  const cup = await createCup(...args)
  await cup.do('round.start')
  return cup
}

/** The panel's end of one tournament. Heats are known by their titles, and entrants by name. */
export class Cup {
  constructor(room, tournamentId, setup) {
    Object.assign(this, { room, tournamentId, setup })
  }

  get referee() {
    return this.room.referee
  }

  get view() {
    return this.referee.tournaments[this.tournamentId] ?? null
  }

  get names() {
    return this.view.entrants.map(({ name }) => name)
  }

  do(type, fields, id) {
    return this.referee.do(type, { tournamentId: this.tournamentId, ...fields }, id)
  }

  send(type, fields, id) {
    return this.referee.send(type, { tournamentId: this.tournamentId, ...fields }, id)
  }

  heat(title) {
    return this.view.heats.find((heat) => heat.title === title)
  }

  titlesOf(status) {
    return this.view.heats.filter((heat) => heat.status === status).map(({ title }) => title)
  }

  /** In the order of the seats. */
  seated(title) {
    return this.heat(title).seats.flatMap(({ entrant }) => this.names[entrant] ?? [])
  }

  idOf(name) {
    return this.view.entrants.find((entrant) => entrant.name === name).id
  }

  withdraw(name, withdrawn = true) {
    return this.do('entrant.withdraw', { entrantId: this.idOf(name), withdrawn })
  }

  sheet(scores) {
    const lines = Object.entries(scores).map(([name, score]) => ({ players: [name], score }))
    return { game: this.setup.game, decidedBy: 'highest', lines }
  }

  /** The fields of `result.enter`. */
  scores(title, scores) {
    const heat = { tournamentId: this.tournamentId, heat: this.heat(title).id }
    return { sheet: this.sheet(scores), heat }
  }

  async enter(title, scores) {
    return (await this.do('result.enter', this.scores(title, scores))).change
  }

  /** Enters these heats on the sheet, each in the order of seeding. */
  async favourites(...titles) {
    for (const title of titles) {
      const scores = this.seated(title).map((name) => [name, 20 - this.names.indexOf(name)])
      await this.enter(title, Object.fromEntries(scores))
    }
  }

  async playOut() {
    while (this.view.step !== 'finished') {
      const { step, round } = this.view
      if (step === 'next-round') await this.do('round.announce', { round: round + 1 })
      else if (step === 'top-cut') await this.do('round.cut')
      else await this.favourites(this.titlesOf('ready')[0])
    }
    return this.view.placings.map(({ place, entrant }) => `${place} ${this.names[entrant]}`)
  }

  async deal(title) {
    return (await this.do('heat.deal', { heat: this.heat(title).id })).matchId
  }

  /** Finishes the Call Me that is on the table. */
  finish(winner) {
    return this.referee.scoreRound(
      this.referee.match.names.map((name) => (name === winner ? 9 : 1)),
    )
  }

  /** The fields that correct or void a heat's result. */
  async resultOf(title) {
    const { resultId } = this.heat(title)
    const { result } = await this.do('result.find', { resultId })
    return { resultId, version: result.version }
  }

  async results() {
    return (await this.referee.do('result.page')).results
  }

  /** Games played, by name. */
  async played() {
    const { rows } = await this.do('league.standings', { seasonId: null })
    return Object.fromEntries(rows.map(({ name, played }) => [name, played]))
  }
}
