import { CONFIRMATIONS } from '@shared/protocol/confirmations'
import { importFile, sheet } from '../../files/imports/importing'
import { namesOf } from '../league-night'
import { likelyMove } from '../likely-move'
import { tapOf } from '../phones/links'
import { cell, handIn, scoring } from '../phones/tables'
import { alone, SETUP } from '../tournament/cup'
import { NAMES, TABLES } from './cafe'

/*
 * A step picks something to do, or gives nothing if it cannot. It says where that happens: at
 * `tables`, and wherever `names` are before and after. `draws` may fill any table that is not in a
 * game, and `everywhere` may change all. `take` does it, and gives the host's answer.
 */

const [TONIGHT, LAST_WEEK] = ['2026-03-06', '2026-02-27']
const DONE = { type: 'ack' }

const any = ({ luck }, list) => (list.length > 0 ? luck.pick(list) : undefined)
const sometimes = ({ luck }, value) => (luck.oneIn(2) ? value : undefined)
const atTableOf = (sitting) => ({ tables: [sitting.tableId], names: namesOf(sitting.onSheet) })
const playersIn = ({ sides }) => sides.flatMap(({ players }) => players.map(({ who }) => who.name))

function command(cafe, type, fields, where, sender = cafe.referee) {
  const confirmed = cafe.luck.oneIn(4) ? [] : Object.keys(CONFIRMATIONS)
  return { ...where, type, fields, take: () => sender.send(type, { ...fields, confirmed }) }
}

/** Mostly people who are free, and if it can, one whose table has finished but still holds them. */
function group(cafe) {
  const { luck } = cafe
  const lingering = NAMES.filter((name) => cafe.sittingOf(name)?.finished)
  const standing = luck.oneIn(5) ? [] : NAMES.filter((name) => !cafe.sittingOf(name))
  const inTurn = [...luck.some(lingering, 1), ...luck.shuffle(standing), ...luck.shuffle(NAMES)]
  return [...new Set(inTurn)].slice(0, 3)
}

function sheetOf({ luck }, names, game = 'Azul') {
  const scores = luck.some([...Array(99).keys()], names.length)
  const lines = names.map((name, at) => ({ players: [name], score: scores[at] }))
  return { game, decidedBy: 'highest', lines }
}

/** For a step that needs one of these. */
const about = (list, step) => (cafe) => {
  const subject = any(cafe, list(cafe))
  return subject && step(cafe, subject)
}

const seated = ({ referee }) => referee.sittings
const dealt = (cafe) => seated(cafe).filter(({ matchId }) => matchId)
const playing = (cafe) => dealt(cafe).filter(({ finished }) => !finished)
const results = ({ referee }) => referee.evening.results
const readyHeats = ({ referee }) =>
  referee.tournament?.heats.filter(({ status }) => status === 'ready') ?? []

/** From the table's tablet if it has one, or else from the laptop. */
function inMatch(cafe, sitting, type, fields) {
  const { id: matchId, timeline } = cafe.room.running.host.tables.at(sitting.tableId).match
  const target = { matchId, revision: timeline.revision, ...fields }
  const sender = sometimes(cafe, cafe.tablets[sitting.tableId])
  return command(cafe, type, target, atTableOf(sitting), sender)
}

function seat(type, game) {
  return (cafe) => {
    const [players, tableId] = [group(cafe), sometimes(cafe, any(cafe, TABLES))]
    const fields = { game: any(cafe, game), players, tableId }
    return command(cafe, type, fields, { tables: [tableId], names: players })
  }
}

function atHeat(type, fieldsFor) {
  return about(readyHeats, (cafe, heat) => {
    const { id: tournamentId, entrants } = cafe.referee.tournament
    const names = heat.seats.map(({ entrant }) => entrants[entrant].name)
    const fields = fieldsFor(cafe, { tournamentId, heat: heat.id }, names)
    return command(cafe, type, fields, { tables: [heat.table], names, draws: true })
  })
}

function changeResult(type, fieldsFor) {
  return about(results, (cafe, result) => {
    const { id: resultId, version, sittingId } = result
    const tables = seated(cafe).flatMap(({ id, tableId }) => (id === sittingId ? tableId : []))
    const fields = { resultId, version, ...fieldsFor(cafe) }
    return command(cafe, type, fields, { tables, names: playersIn(result), draws: true })
  })
}

const move = about(playing, (cafe, sitting) => {
  const { match } = cafe.room.running.host.tables.at(sitting.tableId)
  return inMatch(cafe, sitting, 'match.move', { move: likelyMove(match, cafe.luck) })
})

const result = about(
  (cafe) => [...seated(cafe), ...cafe.referee.tables.awaited].filter((s) => !s.heat && !s.matchId),
  (cafe, sitting) => {
    const { names } = atTableOf(sitting)
    const fields = { sheet: sheetOf(cafe, names), sittingId: sometimes(cafe, sitting.id) }
    const tables = seated(cafe).includes(sitting) ? [sitting.tableId] : []
    return command(cafe, 'result.enter', fields, { tables, names })
  },
)

/** Each with how often it comes up. */
export const STEPS = {
  'a walk-in': [3, seat('sitting.open', ['Azul', 'Skull', null])],
  'a deal': [5, seat('match.start', ['call-me', 'three-three', 'dream'])],
  'a move': [6, move],
  'an undo': [1, about(dealt, (cafe, sitting) => inMatch(cafe, sitting, 'match.undo'))],
  'the end of a match': [
    2,
    about(playing, (cafe, at) => inMatch(cafe, at, 'match.move', { move: { type: 'end-match' } })),
  ],
  'a tap': [
    2,
    about(
      ({ phones }) => Object.keys(phones).filter((name) => phones[name].match?.seat >= 0),
      (cafe, name) => {
        const phone = cafe.phones[name]
        const tables = dealt(cafe).flatMap((at) =>
          at.matchId === phone.match.id ? at.tableId : [],
        )
        return command(cafe, 'tap', tapOf(phone), { tables }, phone)
      },
    ),
  ],
  'a cover': [
    1,
    about(playing, (cafe, { tableId }) => {
      const cover = sometimes(cafe, { kind: 'blank' }) ?? null
      return command(cafe, 'table.cover', { tableId, cover }, { tables: [tableId] })
    }),
  ],
  'a change of auto-deal': [
    1,
    about(playing, (cafe, { tableId }) => {
      const settings = { playingToo: cafe.luck.oneIn(2) }
      return command(cafe, 'table.settings', { tableId, settings }, { tables: [tableId] })
    }),
  ],
  'a result': [4, result],
  'a result from nowhere': [
    1,
    (cafe) => {
      const names = group(cafe)
      const fields = { sheet: sheetOf(cafe, names), date: sometimes(cafe, LAST_WEEK) }
      return command(cafe, 'result.enter', fields, { names })
    },
  ],
  'an import': [
    1,
    ({ room, luck }) => ({
      take: () => {
        const scores = { Xan: luck.below(999), Yol: -1 }
        const played = [luck.pick([TONIGHT, LAST_WEEK]), `Go ${luck.below(999)}`, scores]
        return importFile(room, sheet(played)).then(() => DONE)
      },
    }),
  ],
  'a void': [2, changeResult('result.void', () => ({}))],
  'a change of date': [1, changeResult('result.correct', () => ({ date: LAST_WEEK }))],
  'a reversal': [
    2,
    async (cafe) => {
      const { changes } = await cafe.referee.do('change.page')
      const change = changes.find(({ reversible, action }) => reversible && action !== 'entered')
      if (!change) return undefined
      const { before, after } = change.subject
      const { sittingId } = before ?? after
      const tables = seated(cafe).flatMap(({ id, tableId }) => (id === sittingId ? tableId : []))
      const where = { tables, names: playersIn(before ?? after), draws: true }
      return command(cafe, 'change.reverse', { change: change.number }, where)
    },
  ],
  'a report': [
    3,
    about(
      ({ phones }) => Object.values(phones).filter(({ table }) => table?.blanks.length > 0),
      (cafe, phone) => {
        const blank = any(cafe, phone.table.blanks)
        const scores = cafe.luck.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9])
        const take = () => handIn(phone, blank, scoring(scores))
        return { names: blank.here ? [phone.you.name] : [], fields: blank, take, inParts: true }
      },
    ),
  ],
  'a figure on a tablet’s sheet': [
    3,
    about(
      ({ tablets }) => Object.values(tablets).filter(({ table }) => table.sitting),
      (cafe, tablet) => {
        const subject = { kind: 'sitting', sittingId: tablet.table.sitting.id }
        const edits = [cell('p0', '0.0', cafe.luck.below(9))]
        async function take() {
          const opened = await tablet.send('sheet.open', { subject })
          return opened.type === 'ack'
            ? tablet.send('sheet.edit', { ...opened.reply, edits })
            : opened
        }
        return { tables: [tablet.table.id], fields: subject, take }
      },
    ),
  ],
  'a confirmed report': [
    3,
    about(
      ({ referee }) => referee.reports,
      (cafe, { id: reportId, sittingId, accounts: [{ submissionId, result }] }) => {
        const names = result.sides.flatMap((side) => side.names)
        const tables = seated(cafe).flatMap(({ id, tableId }) => (id === sittingId ? tableId : []))
        return command(cafe, 'report.confirm', { reportId, submissionId }, { tables, names })
      },
    ),
  ],
  'a draw': [
    2,
    (cafe) => {
      const round = Math.max(1, (cafe.referee.tables.round?.number ?? 0) + cafe.luck.below(2))
      const without = cafe.luck.some(NAMES, 6).map((name) => cafe.referee.idOf(name))
      return command(cafe, 'seating.draw', { round, size: 3, without }, { draws: true })
    },
  ],
  'a change of places': [
    1,
    (cafe) => {
      const [name, table] = [any(cafe, NAMES), any(cafe, TABLES)]
      const fields = { playerIds: [cafe.referee.idOf(name)], table }
      return command(cafe, 'seating.seat', fields, { tables: [table], names: [name] })
    },
  ],
  'a tournament': [
    2,
    (cafe) => {
      const { id: tournamentId, step = 'finished' } = cafe.referee.tournament ?? {}
      const [type, fields] =
        step === 'finished'
          ? ['tournament.create', { setup: SETUP, entrants: alone(cafe.luck.some(NAMES, 4)) }]
          : ['round.start', { tournamentId }]
      return command(cafe, type, fields, { draws: true })
    },
  ],
  'a dealt heat': [1, atHeat('heat.deal', (_, heat) => heat)],
  'a heat’s result': [
    2,
    atHeat('result.enter', (cafe, heat, names) => ({
      heat,
      sheet: sheetOf(cafe, names, SETUP.game),
    })),
  ],
  'going home': [
    1,
    (cafe) => {
      const { id: playerId, name } = any(cafe, cafe.referee.evening.attendees)
      return command(cafe, 'session.go-home', { playerId }, { names: [name] })
    },
  ],
  'coming back': [
    1,
    about(
      ({ referee }) => referee.evening.attendees.filter(({ goneHome }) => goneHome),
      (cafe, { name }) => command(cafe, 'session.check-in', { name }, { names: [name] }),
    ),
  ],
  'a freed table': [
    3,
    about(seated, (cafe, sitting) => {
      const fields = { sittingId: sitting.id, noResult: sometimes(cafe, true) }
      return command(cafe, 'sitting.end', fields, atTableOf(sitting))
    }),
  ],
  'a resumed match': [
    1,
    about(
      ({ referee }) => referee.openMatches,
      (cafe, { id: matchId, names }) => command(cafe, 'match.resume', { matchId }, { names }),
    ),
  ],
  'a moved table': [
    1,
    about(seated, (cafe, { id: sittingId, tableId: from }) => {
      const tableId = any(cafe, TABLES)
      return command(cafe, 'sitting.move', { sittingId, tableId }, { tables: [from, tableId] })
    }),
  ],
  'a closed table': [
    1,
    (cafe) => {
      const [tableId, closed] = [any(cafe, TABLES), cafe.luck.oneIn(3)]
      return command(cafe, 'venue.change-table', { tableId, closed }, { tables: [tableId] })
    },
  ],
  'a wait': [
    2,
    ({ room }) => ({
      everywhere: true,
      take() {
        room.world.pass(5000)
        return DONE
      },
    }),
  ],
  'a restart': [
    1,
    (cafe) => ({ everywhere: true, restarts: true, take: () => cafe.restart().then(() => DONE) }),
  ],
}
