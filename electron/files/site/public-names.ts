import { nameKey } from '@shared/base/text'
import { plainName, UNNAMED_PLAYER, type Nicknamed } from '@shared/league/names'
import { colourOf } from '@shared/seating/team-names'
import { FileNames } from './file-names'
import { lettersOf, withMentionsReplaced } from './mentions'
import { shortName } from './short-name'
import type { Link, Party } from './site'

export interface KnownPlayer extends Nicknamed {
  unnamed: boolean
}

const UNNAMED: Link = { text: UNNAMED_PLAYER, file: null }
const BLANK = '[unnamed]'
/** They say nothing of who somebody is, and are in too many other names and titles. */
const JOINING_WORDS = new Set('the and of de del der den da di du la le van von al el'.split(' '))
/** A shorter name turns up inside words by chance, even in its own team's name. */
const TELLING_LENGTH = 4
/** The same for any title at all: Market Street has nothing to do with Mark. */
const UNMISTAKABLE_LENGTH = 6

/** All that the site may call people, and every typed text with their names made as short. */
export class PublicNames {
  /** By player id: the `lettersOf` each part of their names that is not shown, to be struck out. */
  private readonly withheld: Map<string, Map<string, string>>
  private readonly unnamedWords: string[]
  private readonly links = new Map<string, Link>()
  private readonly replacements = new Map<string, string>()
  /** Initials, by the `lettersOf` a surname that is nobody's first name. */
  private readonly surnames = new Map<string, string>()
  private readonly texts = new Map<string, string>()

  /** `players` are oldest first, so that a newcomer takes nobody's name or page. */
  constructor(
    players: KnownPlayer[],
    onSite: ReadonlySet<string>,
    private readonly fullNames: boolean,
  ) {
    this.withheld = new Map(players.map((player) => [player.id, this.withheldOf(player)]))
    this.unnamedWords = players
      .flatMap((player) => (player.unnamed ? wordsOf(player).map(lettersOf) : []))
      .filter((word) => word.length >= UNMISTAKABLE_LENGTH)
    const named = players.filter(({ unnamed }) => !unnamed)
    const files = new FileNames('player')
    const taken = new Set([nameKey(UNNAMED.text)])
    for (const player of named.filter(({ id }) => onSite.has(id))) {
      const called = this.called(player)
      let text = called
      // More of a surname, or a nickname, would tell two apart by giving more away.
      for (let number = 2; taken.has(nameKey(text)); number += 1) text = `${called} (${number})`
      taken.add(nameKey(text))
      this.links.set(player.id, { text, file: files.next(text) })
    }

    for (const player of named) {
      const shown = fullNames ? plainName(player) : this.called(player)
      const longer = namesOf(player).filter(
        (name) => lettersOf(shortName(name)) !== lettersOf(name),
      )
      for (const name of longer.flatMap(eitherWayRound)) this.replace(name, shown)
    }
    for (const player of players.filter(({ unnamed }) => unnamed)) {
      const whole = namesOf(player).flatMap(eitherWayRound)
      for (const name of [...whole, ...wordsOf(player)]) this.replace(name, BLANK)
    }

    const shown = new Set(named.flatMap((player) => wordsIn(this.called(player)).map(lettersOf)))
    for (const word of named.flatMap((player) => wordsOf({ ...player, name: plainName(player) }))) {
      // "Green team" is one of the names that teams are dealt.
      if (fullNames || shown.has(lettersOf(word)) || colourOf(word)) continue
      this.surnames.set(lettersOf(word), `${Array.from(word.toUpperCase())[0]}.`)
    }
  }

  player(id: string): Link {
    return this.links.get(id) ?? UNNAMED
  }

  /** For a title that somebody typed, such as "Sam Taylor’s birthday cup". */
  text(typed: string): string {
    const text =
      this.texts.get(typed) ??
      withMentionsReplaced(typed, this.replacements).replace(/[\p{L}\p{M}]+/gu, (word) =>
        this.unnamedWords.some((name) => lettersOf(word).includes(name)) ? BLANK : word,
      )
    this.texts.set(typed, text)
    return text
  }

  /** A team whose name says more of its players than the site does goes by its players alone. */
  party(teamName: string | null | undefined, playerIds: string[]): Party {
    const players = playerIds.map((id) => this.player(id))
    if (!teamName || playerIds.some((id) => this.givesAway(teamName, id))) {
      return { team: null, players }
    }
    const team = this.text(teamName)
    // Anybody may be in a team whose players are not listed.
    return { team: players.length > 0 ? team : withMentionsReplaced(team, this.surnames), players }
  }

  private called(player: KnownPlayer): string {
    return this.fullNames ? player.name : shortName(plainName(player))
  }

  private replace(name: string, by: string): void {
    this.replacements.set(lettersOf(name), by)
  }

  private givesAway(teamName: string, playerId: string): boolean {
    const withheld = this.withheld.get(playerId)
    if (!withheld) return false
    const letters = lettersOf(teamName)
    return (
      [...withheld.keys()].some(
        (word) => word.length >= TELLING_LENGTH && letters.includes(word),
      ) || withMentionsReplaced(teamName, withheld) !== teamName
    )
  }

  private withheldOf(player: KnownPlayer): Map<string, string> {
    const shown = player.unnamed ? [] : wordsIn(this.called(player)).map(lettersOf)
    const words = wordsOf(player).map(lettersOf)
    return new Map(words.filter((word) => !shown.includes(word)).map((word) => [word, '']))
  }
}

/** Every name that they go or went by, with and without a nickname. */
function namesOf({ name, formerNames = [], mergedNames = [] }: KnownPlayer): string[] {
  return [name, ...formerNames, ...mergedNames]
    .flatMap((each) => [each, each.replace(/ \(.*\)$/, '')])
    .filter((each) => lettersOf(each) !== '')
}

function eitherWayRound(name: string): string[] {
  return [name, name.split(' ').reverse().join(' ')]
}

/** Each part of their names that could be used for them alone. */
function wordsOf(player: KnownPlayer): string[] {
  return namesOf(player)
    .flatMap((name) => {
      const short = shortName(name)
      // A name with no spaces has its parts too: what the short form keeps, and what it drops.
      return [...wordsIn(name), ...wordsIn(name.replace(short, ` ${short} `))]
    })
    .filter((word) => /\p{L}.*\p{L}/u.test(word) && !JOINING_WORDS.has(lettersOf(word)))
}

function wordsIn(name: string): string[] {
  return name.split(/[^\p{L}\p{M}\p{N}'’]+/u).filter(Boolean)
}
