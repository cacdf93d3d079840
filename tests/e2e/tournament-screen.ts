import { LONG } from './inspect'
import { PRESETS } from '@shared/ranking/presets'

const FIRST = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jude Kofi Lena Mei Noor Omar Pia'
const LAST =
  'Okafor Lindqvist Rao Novak Haddad Silva Kim Weiss Moreau Tanaka Byrne Costa Adler Diaz'
const NAMES = [
  ...['Zoë 🦊', LONG, 'María José Fernández Gutiérrez', '<b>Eli</b>', '李小龙', 'فاطمة'],
  ...['', 'B.', ...LAST.split(' ')].flatMap((last) =>
    FIRST.split(' ').map((first) => `${first} ${last}`.trim()),
  ),
]

export const namesFor = (count) => NAMES.slice(0, count)

/** Scripts a tournament through the host's commands. */
export async function holdTournament(venue, format, entrants, { tables = 3, ...changes } = {}) {
  const setup = {
    name: 'The Midwinter Cup',
    game: 'Azul',
    options: null,
    range: { min: 2, max: 32 },
    format,
    venue: { tables, screens: 0, decks: tables },
    rules: PRESETS['close-call'],
    minutes: 20,
    ...changes,
  }
  for (const tournamentId of Object.keys(await venue.view('tournaments'))) {
    await venue.send('tournament.put-away', { tournamentId })
  }
  const { tournamentId } = await venue.send('tournament.create', {
    setup,
    entrants: entrants.map((each) => (typeof each === 'string' ? { players: [each] } : each)),
  })
  const send = (type, fields = {}) => venue.send(type, { tournamentId, ...fields })

  /** Enters a result for each of the next heats, as far as there are any. */
  async function play(heats = Infinity) {
    for (let played = 0; played < heats; played += 1) {
      const view = await venue.view('tournament')
      const heat = view.heats.find(({ status }) => status === 'ready')
      if (!heat) return
      const lines = heat.seats.map(({ entrant, source }) => ({
        players: view.entrants[entrant].players.map(({ name }) => name),
        score: 9 + 7 * ((source + heat.id) % heat.seats.length) + (heat.id % 5),
      }))
      const sheet = { game: 'Azul', decidedBy: 'highest', lines }
      await venue.send('result.enter', { sheet, heat: { tournamentId, heat: heat.id } })
    }
  }

  return { send, play }
}

/** Ends the people game at a table, with its first seat ahead. */
export const winAt = (venue, tableId) =>
  venue.asReferee(async (referee) => {
    await referee.do('table.look', { tableId })
    await referee.play(
      { type: 'adjust-score', seat: 0, points: 2, reason: 'Bonus' },
      { type: 'end-match' },
    )
  })
