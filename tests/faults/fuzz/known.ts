import { GAMES } from '@shared/games/registry'
import { refereeMoveSchema } from '@shared/games/people/state'
import { likelyMove } from '../../electron/host/likely-move'
import { NAMES, SETUP } from '../../electron/host/tournament/cup'
import { fromSchema } from './from-schema'
import { LABELS, matchInHand, WITH_PHONES } from './lived-in'

const OWN_MOVES = import.meta.glob('../../../shared/games/*/state.ts', { eager: true })
export const PIN = '2468'
const DAYS = ['2026-03-06', '2026-03-06', '2026-02-27', '2025-12-31', '2026-03-07']

const idsOf = (list) => (list ?? []).map(({ id }) => id)
const namesOf = (list) => (list ?? []).map(({ name }) => name)

/** Any move that has the shape of one of this game's. */
export function anyMove(game, luck, known) {
  const own = OWN_MOVES[`../../../shared/games/${game.id}/state.ts`].moveSchema
  return fromSchema(own ? luck.pick([own, own, refereeMoveSchema]) : game.move, luck, known)
}

/** What the room holds just now, by the names that commands give to it. See `fromSchema`. */
export function knownIn(room, luck, phone) {
  const { referee } = room
  const { store } = room.running.host
  const { players, openMatches, evening, tournament, order, match, poll, privateEvents } = referee
  const mostly = (usual, others) => (usual && !luck.oneIn(6) ? [usual] : others)
  const names = () => [...NAMES, ...namesOf(players).slice(0, 20)]
  const playerIds = () => idsOf(luck.oneIn(3) ? players : evening.attendees)
  const matchIds = () => mostly(match?.id, idsOf(openMatches))
  const tableIds = () =>
    mostly(luck.oneIn(2) && referee.table?.id, [...idsOf(referee.tables.tables), 1 + luck.below(9)])
  const gameCalled = (id) =>
    GAMES.find((game) => game.id === id) ?? matchInHand(room)?.game ?? GAMES[0]
  const ready = tournament?.heats.filter(({ status }) => ['ready', 'tied'].includes(status)) ?? []
  const heat = ready.length > 0 ? luck.pick(ready) : null
  const deck = referee.decks.length > 0 ? store.decks.byId(luck.pick(referee.decks).id) : null
  const { guestCards } = referee
  const linesFor = (sides) => sides.map((players) => ({ players, score: luck.below(4) }))
  const seated = (heat?.seats ?? []).flatMap(({ entrant }) => tournament.entrants[entrant] ?? [])

  const values = {
    ...Object.fromEntries(
      ['playerId', 'playerIds', 'intoId', 'without'].map((f) => [f, playerIds]),
    ),
    ...Object.fromEntries(['date', 'from', 'to'].map((field) => [field, () => DAYS])),
    name: () => (luck.oneIn(2) ? names() : []),
    names,
    players: () => mostly(luck.oneIn(3) && WITH_PHONES, names()),
    seats: () => [match?.names, match?.lineup?.names],
    newcomer: names,
    matchId: matchIds,
    deckOf: matchIds,
    revision: () => [match?.revision],
    game: () => mostly(luck.pick(GAMES).id, ['Skull', 'Call Me']),
    was: () => ['Skull', 'Azul'],
    into: () => ['Skull', 'Azul'],
    games: () => ['Skull', ...idsOf(GAMES)],
    options: ({ game }) =>
      mostly(luck.oneIn(2) && {}, [fromSchema(gameCalled(game).options, luck)]),
    move: () => mostly(likelyMove(matchInHand(room), luck), [anyMove(gameCalled(), luck, known)]),
    card: () => match?.view.onShow ?? [],
    question: () => [
      ...[{ seat: luck.below(5) }, { nameOf: luck.below(5) }, { show: 'names' }],
      ...[
        { show: 'card', card: match?.view.onShow?.[0] },
        { show: 'fact', label: 'Job' },
      ],
    ],
    prompt: () => [phone ? phone.match?.prompt : poll?.prompt],
    ballotId: () => [poll?.ballotId, ...referee.decisions.map(({ vote }) => vote?.ballotId)],
    callId: () => idsOf(referee.calls),
    lineup: () => [{ leads: NAMES.slice(0, luck.below(3)), teams: teamsOf(NAMES.slice(2)) }],
    size: () => [2, 3, 4],
    round: () => [referee.tables.round?.number, tournament?.round].flatMap((n = 0) => [n, n + 1]),
    seasonId: () => idsOf(evening.seasons),
    change: () => store.changes.before(Number.MAX_SAFE_INTEGER, 5).map(({ number }) => number),
    sheet: () => [
      luck.oneIn(2) && {
        game: luck.pick(['Skull', tournament?.setup.game ?? 'Go']),
        decidedBy: 'highest',
        lines: linesFor(luck.some(NAMES, 3).map((name) => [name])),
      },
    ],
    tournamentId: () => mostly(tournament?.id, idsOf(store.tournaments.list())),
    setup: () => [luck.oneIn(2) && { ...(tournament?.setup ?? SETUP), minutes: 1 + luck.below(9) }],
    range: () => [{ min: 2, max: luck.pick([2, 4, 6]) }],
    heat: () => mostly(luck.oneIn(2) && heat?.id, idsOf(ready)),
    sentOn: () =>
      [heat?.tie, ...(tournament?.cut?.ties ?? [])].map((tie) => tie?.among.slice(-tie.places)),
    source: () => [0, 1],
    entrants: () => [
      luck.some(NAMES, 1 + luck.below(6)).map((name) => ({ players: [name] })),
      (heat?.seats ?? []).slice(luck.below(2)).flatMap(({ entrant }) => entrant ?? []),
    ],
    ...Object.fromEntries(
      ['entrantId', 'entrantIds', 'replacing'].map((f) => [f, () => idsOf(tournament?.entrants)]),
    ),
    stepId: () => idsOf(order.slots),
    templateId: () => idsOf(order.planning.templates),
    deckId: () => [deck?.id],
    deckIds: () => idsOf(privateEvents.outsideDecks),
    cardId: () => idsOf(phone ? phone.ownCards?.cards : deck?.cards),
    labels: () => [deck?.labels, ...LABELS],
    facts: () => [deck?.labels.map((label) => `Some ${label}`.slice(0, 20))],
    portrait: () => deck?.cards.map(({ portrait }) => portrait) ?? [],
    ruleSetId: () => idsOf(referee.ruleSets),
    packId: () => idsOf(referee.packs.list),
    phoneId: () => idsOf(referee.phones.phones),
    address: () => referee.phones.network.addresses.map(({ address }) => address),
    eventId: () => mostly(privateEvents.on?.id, idsOf(privateEvents.kept)),
    sittingId: () => idsOf(luck.oneIn(4) ? referee.tables.awaited : referee.sittings),
    ...Object.fromEntries(['tableId', 'table'].map((field) => [field, tableIds])),
    screenId: () => idsOf(referee.screens),
    deviceId: () => idsOf(referee.devices.paired),
    number: () => referee.devices.asking,
    mark: () => ['cat', 'flame'],
    pin: () => [PIN],
    seat: () => match?.names.map((_, seat) => seat) ?? [],
    heats: () => idsOf(ready),
    uploadId: () => [room.uploadId],
    rulingId: () => players.flatMap(({ id }) => idsOf(store.rulings.ofPlayer(id))),
    reportId: () => idsOf(referee.reports),
    sheetId: () => idsOf(phone ? phone.sheets : referee.scoreSheets),
    line: () => ['p0', 'p1', 't0'],
    key: () => ['p0', 'p1', 'p9', 't0', 't2'],
    team: () => ['t0', 't1'],
    slot: () => ['0.0', '0.0', '0.0', '1.0', '0.1', 'place', 'tie.0'],
    resultId: () => idsOf(evening.results),
  }

  const records = [
    ...store.results.page({}, 5).map(({ id, version }) => ({ resultId: id, version })),
    ...referee.unconfirmedHeats.map(({ matchId, revision }) => ({ matchId, revision })),
    ...guestCards.waiting.map(({ id, sending }) => ({ cardId: id, sending })),
    ...referee.reports.map(({ id, accounts }) => ({
      reportId: id,
      submissionId: accounts[0].submissionId,
    })),
    ...(phone?.table?.blanks ?? []).map(({ tableId, turn }) => ({ tableId, turn })),
  ]
  if (heat) {
    const lines = linesFor(seated.map(({ players }) => namesOf(players)))
    const sheet = { game: tournament.setup.game, decidedBy: 'highest', lines }
    if (luck.oneIn(2)) records.push({ sheet, heat: { tournamentId: tournament.id, heat: heat.id } })
  }
  const known = { values, records }
  return known
}

const teamsOf = (names) => [names.slice(0, 3), names.slice(3, 6)]
