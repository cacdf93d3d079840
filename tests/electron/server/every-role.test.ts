import { describe, expect, test } from 'vitest'
import { commandSchemas } from '@shared/protocol/commands'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { TOPICS } from '@shared/protocol/topics'
import { connect, get, tokenOf } from '../client'
import { everyRow } from '../data-folder'
import { rejoin, roomWithPhones } from '../host/phones/guests'
import { closeCodeFor, pair } from '../pairing'

/* Written out apart from the code that it checks. Whatever is new fails here until it is placed. */

const words = (text) => text.trim().split(/\s+/)

const FROM_A_TABLET = words(`
  match.start match.move match.undo match.redo match.secret heat.deal groups.rename groups.again
  table.cover table.freeze table.spotlight table.settings poll.open poll.close
  call.make call.take-back screen.skip
  sitting.open sheet.open sheet.edit sheet.hand-in library.list
`)

const FROM_STAFF = words(`
  player.add session.start session.regulars session.check-in session.check-in-all
  session.undo-check-in session.go-home tokens.foresee
  phones.admission phones.admit phones.admit-all phones.assign phones.remove phones.turn-all-away

  sitting.end sitting.move wish.pin wish.keep-apart
  seating.draw seating.cancel seating.seat seating.swap seating.unseat
  groups.draw groups.start groups.join groups.seat groups.deal

  table.look match.resume match.confirm history.match history.log microphone.turn microphone.show
  call.take call.hand-back call.close time.extend time.take-back
  decision.toss decision.draw decision.ask decision.count decision.call-off decision.page

  sheet.discard result.enter result.correct result.void result.page result.find points.give
  ruling.about ruling.earlier ruling.give ruling.undo
  report.confirm report.reject report.restore change.page change.reverse
  league.account league.games league.profile league.race league.standings library.figures library.lengths

  tournament.create tournament.change tournament.open tournament.carry-on tournament.list
  tournament.date tournament.put-away
  tournament.venue entrant.add entrant.remove entrant.seed entrant.rename entrant.withdraw
  round.start round.announce round.cut round.take-back round.time round.heats
  heat.seat heat.break-tie heat.swap heat.excuse entrant.excuse
  order.start order.finish order.skip order.repeat order.go-back order.extend-break

  screen.show screen.turn-off screen.message
`)

const FROM_THE_OWNER = words(`
  session.end session.carry-on session.cancel settings.change venue.change-table season.save
  player.rename player.archive player.leave-unnamed player.merge player.traces cards.traces
  deck.create deck.change deck.copy deck.read card.save card.delete pack.save pack.play pack.delete
  guestCard.ask guestCard.approve guestCard.decline
  order.use order.add order.change order.describe order.move order.remove
  library.save library.merge library.remove
  template.save template.rename template.delete rules.save rules.delete
  import.preview import.apply import.discard backup.list backup.check
  import.previewDeck import.applyDeck import.previewGames import.applyGames
  event.start event.end event.reopen event.note event.dismiss-news
  phones.turn phones.new-code phones.address devices.turn-away screen.rename screen.on-panel
  pin.unlock pin.lock pin.forgotten
`)

const BEHIND_THE_PIN = words(`
  player.erase player.erase-namesake cards.erase deck.delete event.erase season.delete
  tournament.delete backup.restore venue.remove-table screen.forget pin.set
  devices.invite devices.pair devices.pair-again devices.make-staff devices.change devices.revoke
  devices.wifi
`)

const MAY_SEND = {
  owner: [...FROM_A_TABLET, ...FROM_STAFF, ...FROM_THE_OWNER, ...BEHIND_THE_PIN],
  staff: [...FROM_A_TABLET, ...FROM_STAFF],
  table: FROM_A_TABLET,
  screen: [],
}

const TO_ALL = words('playerTokens screen table people match poll timers')
const TO_THE_ROOM = words('tableNames summary boards tournaments order microphone')
const TO_PANELS = words(`
  privateEvents screens players openMatches evening tables wishes scores reports packs decks phones
  calls decisions ruleSets editions inUse unconfirmedHeats scoreSheets
`)

const IS_TOLD = {
  owner: [
    ...TO_ALL,
    ...TO_THE_ROOM,
    ...TO_PANELS,
    ...words('screenUrl guestCards job backups devices wifi pin'),
  ],
  staff: [...TO_ALL, ...TO_THE_ROOM, ...TO_PANELS],
  table: [
    ...TO_ALL,
    ...words('privateEvents packs tablet tableSheet tableReport tableCall tableDecision'),
  ],
  screen: [...TO_ALL, ...TO_THE_ROOM, ...words('tableDecision showing wifi')],
}

const ROUTES = {
  'GET /api/backup': 'owner with the PIN',
  'POST /api/backup/check': 'owner with the PIN',
  'POST /api/backup/restore': 'owner with the PIN',
  'GET /api/exports/players.csv': 'owner with the PIN',
  'GET /api/site.zip': 'owner with the PIN',
  'GET /api/tournaments/a/rounds.csv': 'owner with the PIN',
  'POST /api/rule-files': 'owner',
  'GET /api/matches/a/file': 'owner with the PIN',
  'GET /api/deck-files/a.ccdeck': 'owner with the PIN',
  'GET /api/deck-files/a.csv': 'owner with the PIN',
  'POST /api/logo': 'owner with the PIN',
  'POST /api/logo/removal': 'owner with the PIN',
  'POST /api/deck-files': 'owner',
  'POST /api/photos': 'owner',
  'POST /api/imports/players': 'owner',
  'POST /api/imports/results': 'owner',
  'POST /api/imports/deck': 'owner',
  'POST /api/imports/games': 'owner',
  'POST /api/own-card': 'guest',
  'POST /api/page-faults': 'whoever is in',
  'GET /api/portraits/a.svg': 'anybody',
  'GET /api/photos/a.jpg': 'anybody',
  'GET /api/logo/a': 'anybody',
  'GET /pair/AAAAA': 'anybody',
}

const CALLERS = {
  'owner with the PIN': ['owner'],
  owner: ['owner'],
  guest: ['guest'],
  'whoever is in': ['owner', 'staff', 'table', 'screen', 'guest'],
  anybody: ['owner', 'staff', 'table', 'screen', 'guest', 'stranger'],
}

const COMMANDS = Object.keys(commandSchemas)
const sorted = (list) => [...list].sort()

async function roomWithEveryRole() {
  const room = await roomWithPhones(['North'])
  room.tokens = { owner: tokenOf(room.running.refereeUrl) }
  for (const duty of [{ role: 'staff' }, { role: 'table', tableId: 1 }, { role: 'screen' }]) {
    room.tokens[duty.role] = (await pair(room, duty)).token
  }
  Object.assign(room.tokens, { guest: room.guests[0].token, stranger: 'made-up' })
  room.pageOf = (role) =>
    connect(new URL(`#token=${room.tokens[role]}`, room.running.refereeUrl).href)
  return room
}

/** Each goes with no fields, so one that gets past the role's check is nearly always refused as malformed. */
async function answeredWith(code, page, types) {
  const found = []
  for (const type of types) if ((await page.send(type)).code === code) found.push(type)
  return found
}

test('every command, topic and route is placed, once', async () => {
  expect(sorted(MAY_SEND.owner)).toEqual(sorted(COMMANDS))
  expect(sorted(new Set(Object.values(IS_TOLD).flat()))).toEqual(sorted(Object.keys(TOPICS)))
  const placed = Object.keys(ROUTES).map(words)
  const { routes } = (await roomWithPhones()).running.host
  const found = placed.map(([method, path]) =>
    routes.find((route) => route.method === method && route.path.test(path)),
  )
  expect(sorted(found.map((route) => `${route?.path}`))).toEqual(
    sorted(routes.map(({ path }) => `${path}`)),
  )
})

describe.each(Object.keys(MAY_SEND))('the %s', (role) => {
  test('is told its own topics, may send its own commands, and changes nothing with any other', async () => {
    const room = await roomWithEveryRole()
    const page = await room.pageOf(role)
    expect(sorted(Object.keys(TOPICS).filter((topic) => topic in page))).toEqual(
      sorted(IS_TOLD[role]),
    )

    const others = COMMANDS.filter((type) => !MAY_SEND[role].includes(type))
    const before = everyRow(room.folder)
    expect(await answeredWith('not-allowed', page, others)).toEqual(others)
    expect(everyRow(room.folder)).toEqual(before)
    expect(await answeredWith('not-allowed', page, MAY_SEND[role])).toEqual([])
  })
})

test('a guest may send none of them, by either socket', async () => {
  const room = await roomWithEveryRole()
  expect(await closeCodeFor(room, room.tokens.guest)).toBe(UNKNOWN_TOKEN)
  // A phone's socket takes only so many messages at once.
  for (let from = 0; from < COMMANDS.length; from += 50) {
    const some = COMMANDS.slice(from, from + 50)
    const phone = await rejoin(room, room.tokens.guest)
    expect(await answeredWith('not-allowed', phone, some)).toEqual(some)
  }
})

async function statusOf(room, route, caller) {
  const [method, path] = words(route)
  const headers = { authorization: `Bearer ${room.tokens[caller]}` }
  return (await get(room.running.refereeUrl, path, headers, method)).status
}

test('each route answers its own callers and no others', async () => {
  const room = await roomWithEveryRole()
  for (const [route, who] of Object.entries(ROUTES)) {
    const answered = []
    for (const caller of CALLERS.anybody) {
      if ((await statusOf(room, route, caller)) !== 401) answered.push(caller)
    }
    expect(answered, route).toEqual(CALLERS[who])
  }
})

test('the PIN guards these commands and routes, and no others', async () => {
  const room = await roomWithEveryRole()
  await room.referee.do('pin.set', { pin: '2468' })
  expect(sorted(await answeredWith('pin-needed', room.referee, COMMANDS))).toEqual(
    sorted(BEHIND_THE_PIN),
  )
  for (const [route, who] of Object.entries(ROUTES)) {
    expect((await statusOf(room, route, 'owner')) === 423, route).toBe(who === 'owner with the PIN')
  }
})
