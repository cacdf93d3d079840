import { defineStore } from 'pinia'
import { computed, ref, watch, type Ref } from 'vue'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { at } from '@shared/base/seats'
import { lineOfText } from '@shared/base/fields'
import { nameKey } from '@shared/base/text'
import { attempt, parseOrRefuse, Refusal, refuse } from '@shared/base/refusal'
import { withUsualLength } from '@shared/games/lengths'
import { findGame, GAMES, isGameId } from '@shared/games/registry'
import { onlyOneOf, playersMeant } from '@shared/league/names'
import { seatsTakenBy } from '@shared/seating/lineup'
import { MOST_IN_A_GROUP } from '@shared/protocol/groups'
import { useRoom } from '@renderer/link/room'
import { useDraft } from '@renderer/link/draft'
import { isOfRealPeople, wordingFor } from '@renderer/features/decks/in-play'
import { useGroups } from '@renderer/features/groups/groups'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'

const USUAL_TABLE = 4

/** The game being set up. It outlives the page, so the next match starts from the same table. */
export const useNewMatch = defineStore('new-match', () => {
  const room = useRoom()
  const notices = useNotices()
  // Off the disk, where an erasure could not reach the names.
  const draft = <Value>(name: string, fresh: Value): Ref<Value> =>
    useDraft(
      () => `new match ${name}`,
      () => fresh,
      { secret: true },
    )
  const gameId = draft('game', at(GAMES, 0).id)
  const players = draft<string[]>('players', [])
  const options = draft<unknown>('options', {})
  /** What is in the name field, and not yet at the table. */
  const typed = draft('name', '')
  /** The title of a game from the shelf, which may be blank. Null while one of ours is chosen. */
  const shelfGame = draft<string | null>('shelf game', null)
  /** With null, a table is found. */
  const tableId = ref<number | null>(null)
  let starting = false

  /** Until the table is filled, lengths and deck sizes are for a usual one. */
  const usualSize = computed(() => players.value.length || USUAL_TABLE)

  const tooMany = computed(
    () => shelfGame.value === null && players.value.length > findGame(gameId.value).players.max,
  )

  /** A phone that is asleep counts, or the defaults would change under the host's hand. */
  const allOnPhones = computed(() => {
    const phones = room.phones?.on ? room.phones.phones.filter(({ admitted }) => admitted) : []
    const atTablet = room.tablet?.people.filter(({ hasPhone }) => hasPhone) ?? []
    const owners = new Set([...phones, ...atTablet].map(({ name }) => nameKey(name)))
    return owners.size > 0 && players.value.every((name) => owners.has(nameKey(name)))
  })

  /** What this table plays with where the host has not chosen, beyond the game's own defaults. */
  const suggested = computed(() => {
    const game = findGame(gameId.value)
    return { ...(allOnPhones.value ? game.phoneOptions : {}), ...wordingFor(game) }
  })
  const chosen = computed(() => {
    const seats = seatsTakenBy(findGame(gameId.value), players.value.length)
    return {
      ...withUsualLength(gameId.value, seats, { ...suggested.value, ...(options.value as object) }),
    }
  })

  function checked(input: string): string {
    const given = parseOrRefuse(lineOfText('A player’s name'), input, 'The name')
    const name = onlyOneOf(given, playersMeant(given, room.players))?.name ?? given
    checkNamesDiffer([...players.value, name])
    if (players.value.length >= MOST_IN_A_GROUP) {
      refuse('table-full', `One game takes at most ${MOST_IN_A_GROUP} people. Try Seat everyone.`)
    }
    return name
  }

  function seat(input: string): boolean {
    const name = attempt(() => checked(input))
    if (name instanceof Refusal) {
      notices.report(name)
      return false
    }
    players.value.push(name)
    notices.clear()
    return true
  }

  function seatTyped(): boolean {
    if (seat(typed.value)) typed.value = ''
    return typed.value === ''
  }

  /** Gives whether they have begun. */
  async function start({ split = false } = {}): Promise<boolean> {
    // Somebody typed but not entered is still meant to play.
    if (starting || (typed.value.trim() && !seatTyped())) return false
    starting = true
    const group = { players: players.value, tableId: tableId.value ?? undefined }
    const begun = await (shelfGame.value === null
      ? useGroups()[split ? 'split' : 'play']({
          ...group,
          game: gameId.value,
          options: chosen.value,
        })
      : send('sitting.open', { ...group, game: shelfGame.value || null }))
    if (begun) notices.clear()
    starting = false
    return Boolean(begun)
  }

  /** The id of one of ours, or any other title. */
  function choose(game: string): void {
    shelfGame.value = isGameId(game) ? null : game
    if (!isGameId(game)) return
    if (game !== gameId.value) options.value = {}
    gameId.value = game
  }

  /** The options start afresh, since they name roles by seat. */
  function seatTable(names: string[], game: string | null): void {
    gameId.value = GAMES.find(({ id }) => id === game)?.id ?? gameId.value
    players.value = names
    options.value = {}
    typed.value = ''
    shelfGame.value = null
  }

  // The table is kept by name, and an old one would now make a second player. A tablet knows only who is free.
  watch(
    () => room.tablet?.people ?? room.players,
    (now, before) => {
      const newNames = new Map(
        before.map(({ id, name }) => [name, now.find((each) => each.id === id)?.name]),
      )
      players.value = players.value.flatMap((name) =>
        newNames.has(name) ? (newNames.get(name) ?? []) : name,
      )
    },
  )

  // The wording that the last match left behind was chosen for other cards.
  watch(isOfRealPeople, () => {
    const wording = findGame(gameId.value).deck?.forRealPeople ?? {}
    const entries = Object.entries(options.value as object)
    options.value = Object.fromEntries(entries.filter(([option]) => !(option in wording)))
  })

  return {
    choose,
    chosen,
    gameId,
    players,
    options,
    tooMany,
    usualSize,
    allOnPhones,
    suggested,
    typed,
    shelfGame,
    tableId,
    seat,
    seatTable,
    seatTyped,
    start,
  }
})
