import type { Step } from '@shared/agenda/plan'
import type { Rewrite } from '@shared/base/free-text'
import { nameKey, shortened } from '@shared/base/text'
import { nameBlanker } from '@shared/league/mentions'
import { isGameId } from '@shared/games/registry'
import { gameNamed } from '@shared/games/titles'
import { plainName } from '@shared/league/names'
import type { CardCopy } from '../../store/matches/cards'
import type { Player } from '../../store/players/players'
import type { Store } from '../../store/store'
import { blankMatch, forgetTeamNames } from '../matches'
import { eraseCards } from './card-erasure'

const NO_ID = ''

/** Every name that a player goes or went by. */
export function namesOf({ players }: Store, player: Player): string[] {
  const former = [...players.formerNames()].filter(([, id]) => id === player.id)
  // A former name is kept whole, so its nickname is known only by the brackets.
  const formerNames = former.flatMap(([name]) => [name, name.replace(/ \(.*\)$/, '')])
  return [player.name, plainName(player), ...formerNames]
}

/** One form of each card of a real person that has a name which is this player's alone. */
export function cardsCalled(store: Store, player: Player): CardCopy[] {
  const keys = new Set(namesOf(store, player).map(nameKey))
  for (const name of othersNames(store, [player])) keys.delete(nameKey(name))
  const isSent = ({ cardId }: CardCopy): boolean => store.guestCards.byId(cardId) !== undefined
  const called = store.cards
    .copies()
    .filter((copy) => keys.has(nameKey(copy.name)) && !isSent(copy))
    // A card that is in a deck goes by the name that it has now.
    .filter(({ place, cardId }) => place === 'deck' || !store.decks.hasCard(cardId))
    .filter(({ deckId }) => store.decks.heading(deckId)?.realPeople ?? true)
  return [...new Map(called.map((copy) => [copy.cardId, copy])).values()]
}

/**
 * Takes a person out of one database, with all that was typed in their matches. Their results stay,
 * under a stand-in, since other people's points depend on them. An old backup may have no row for
 * them, and still mention their name, or have two that were merged since. Gives the ids of the
 * matches that it changed.
 */
export function erasePlayer(store: Store, rows: Player[], names: string[]): string[] {
  const { players, typedText, settings } = store
  const blankNames = nameBlanker(
    [...names, ...rows.flatMap((row) => namesOf(store, row))],
    othersNames(store, rows),
  )
  const mentions = (text: string): boolean => blankNames(text) !== text
  const blankTitle: Rewrite = (title) => shortened(blankNames(title))

  const theirs = new Set(rows.flatMap(({ id }) => typedText.matchesOf(id)))
  const matchIds = [...new Set([...theirs, ...typedText.matchesWith(mentions)])]
  for (const id of matchIds) blankMatch(store, id, theirs.has(id) ? () => true : mentions)
  for (const id of rows.length > 0 ? rows.map((row) => row.id) : [NO_ID]) {
    typedText.rewriteReasons(id, blankNames)
    typedText.rewriteQuestions(id, blankNames)
    store.rulings.erase(id, blankNames)
    store.reports.erase(id)
    store.scoreSheets.erase(id, blankNames)
  }
  typedText.rewriteTableNames(blankTitle)
  for (const id of theirs) forgetTeamNames(store, id)
  typedText.rewriteTeamNames(blankTitle)
  store.results.rewriteTeamNames(blankTitle)
  const library = store.games.library()
  // Erasing a King must not rename Skull King.
  typedText.rewriteSheets(blankTitle, (game) =>
    library.find(game) || isGameId(gameNamed(game)) ? game : blankTitle(game),
  )
  for (const { id } of store.tournaments.list()) blankSetup(store, id, blankTitle)
  blankRuleSets(store, blankTitle)
  blankRunningOrders(store, blankTitle)
  blankPanelNotes(store, blankNames)
  blankEquipment(store, blankTitle)
  if (mentions(settings.preferences().message)) settings.change({ message: '' })

  for (const { id } of rows) {
    const sent = store.guestCards.of(id).map((card) => card.id)
    matchIds.push(...eraseCards(store, sent))
    store.phones.deleteOf(id)
    store.wishes.erase(id)
    store.playerTokens.erase(id)
    players.forgetNames(id)
    players.update({ id, name: standInFor(store), nickname: null, status: 'erased' })
    if (!players.hasHistory(id)) players.delete(id)
  }
  return matchIds
}

function blankSetup({ tournaments }: Store, id: string, blank: Rewrite): void {
  const setup = tournaments.byId(id)?.setup
  if (!setup) return
  const rules = { ...setup.rules, name: blank(setup.rules.name) }
  tournaments.saveSetup(id, { ...setup, name: blank(setup.name), rules })
}

function blankRuleSets({ ruleSets }: Store, blank: Rewrite): void {
  for (const { id, rules } of ruleSets.list()) {
    ruleSets.put({ id, rules: { ...rules, name: blank(rules.name) } })
  }
}

function blankRunningOrders({ order: orders }: Store, blank: Rewrite): void {
  const inStep = (step: Step): Step =>
    step.kind === 'break' ? { ...step, title: blank(step.title) } : step
  const stored = orders.read()
  if (stored) {
    const entries = stored.order.entries.map((entry) => ({ ...entry, step: inStep(entry.step) }))
    orders.save({ ...stored, order: { ...stored.order, name: blank(stored.order.name), entries } })
  }
  for (const { name, steps, ...rest } of orders.templates()) {
    // Saving a template under another's name would replace that one.
    const isTaken =
      blank(name) !== name &&
      orders.templates().some((other) => nameKey(other.name) === nameKey(blank(name)))
    const free = isTaken ? `${blank(name)} ${rest.id.slice(0, 4)}` : blank(name)
    orders.putTemplate({ ...rest, name: free, steps: steps.map(inStep) })
  }
}

/** A tablet or a TV is often called after whoever brought it. */
function blankEquipment({ devices, settings }: Store, blank: Rewrite): void {
  for (const device of devices.all()) devices.save({ ...device, name: blank(device.name) })
  const screens = settings.recall('screens')?.map((each) => ({ ...each, name: blank(each.name) }))
  if (screens) settings.remember('screens', screens)
}

function blankPanelNotes({ settings }: Store, blank: Rewrite): void {
  const notes = settings.recall('panelNotes')
  if (!notes) return
  // A note is JSON, whose keys must stay as they are.
  const blanked = Object.entries(notes).map(([key, text]): [string, string] => [
    key,
    text.replace(/"((?:[^"\\]|\\.)*)"(:?)/g, (whole, value: string, isKey) =>
      isKey ? whole : `"${blank(value)}"`,
    ),
  ])
  settings.remember('panelNotes', Object.fromEntries(blanked))
}

function othersNames({ players }: Store, rows: Player[]): string[] {
  const others = players.all().filter(({ id }) => !rows.some((row) => row.id === id))
  return others.flatMap((other) => [other.name, plainName(other)])
}

/** The name that the next person to be erased will go by. */
export function standInFor({ players }: Store): string {
  const taken = new Set(players.all().map(({ name }) => nameKey(name)))
  for (let number = 1; ; number += 1) {
    const name = `Erased player ${number}`
    if (!taken.has(nameKey(name))) return name
  }
}
