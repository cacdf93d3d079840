import { byAlphabet, plainWords } from '../base/text'

/** Best first. Only a browser can open those after WebP, and only some browsers HEIC. */
const PICTURE_ENDINGS = [
  /\.(?:jpe?g|jfif|png|webp)$/i,
  /\.(?:gif|avif|bmp)$/i,
  /\.(?:hei[cf]|tiff?)$/i,
]
const SYSTEM_FILE = /^\.|^(?:thumbs\.db|desktop\.ini)$/i
const FILLER =
  /^(?:\d+|img|dscn?|pxl|image|photo|pic|picture|portrait|headshot|profile|selfie|copy|of|final|edited|cropped|jpe?g|png)$/
/** Letters that Unicode does not count as accented, as a keyboard without them spells them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}

/** How well a file's name fits a card's, the best first. */
const FITS = ['exact', 'whole', 'within', 'part'] as const
type Fit = (typeof FITS)[number]

export interface PhotoMatch<File, Card> {
  file: File
  /** Whom it could be. It is matched only if that is one card. */
  cards: Card[]
}

interface Named {
  name: string
}

/** What a folder holds that nobody put there. */
export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name)
}

/** Every file, the surest first, so that a card with several can take the first that opens. */
export function matchPhotos<File extends Named, Card extends Named>(
  files: readonly File[],
  cards: readonly Card[],
): PhotoMatch<File, Card>[] {
  const people = cards.map((card) => ({ card, spellings: spellingsOf(card.name) }))
  const found = files.map((file) => {
    const stem = file.name.replace(/\.\w{2,5}$/, '')
    // Google Forms adds " - " and the sender's name to the file's own.
    const parts = [...new Set([stem, ...stem.split(' - ')])].map(wordsIn)
    const fits = people.map(({ card, spellings }) => {
      const all = parts.flatMap((part) => spellings.map((words) => fitOf(part, words)))
      return { card, rank: FITS.findIndex((fit) => all.includes(fit)) }
    })
    const fitting = fits.filter(({ rank }) => rank >= 0)
    const rank = Math.min(FITS.length, ...fitting.map((fit) => fit.rank))
    const best = fitting.filter((fit) => fit.rank === rank)
    return { file, cards: best.map(({ card }) => card), rank, kind: kindOf(file.name) }
  })
  return found
    .sort((a, b) => a.kind - b.kind || a.rank - b.rank || byAlphabet(a.file.name, b.file.name))
    .map(({ file, cards: could }) => ({ file, cards: could }))
}

function fitOf(inFile: string[], onCard: string[]): Fit | null {
  if (onCard.length === 0) return null
  if (isSameName(inFile, onCard)) return 'exact'
  const words = inFile.filter((word) => !FILLER.test(word))
  if (words.length === 0) return null
  if (isSameName(words, onCard)) return 'whole'
  if (onCard.length > 1 && onCard.every((word) => inFile.includes(word))) return 'within'
  // A card with a first name alone, and a file with the surname too.
  if (onCard.length === 1) return words.length <= 3 && words[0] === onCard[0] ? 'part' : null
  const [first = '', ...rest] = onCard
  const isOnCard = (word: string): boolean =>
    rest.some((other) => other === word || other[0] === word || other === word[0])
  return words.includes(first) && words.every((word) => word === first || isOnCard(word))
    ? 'part'
    : null
}

/** In any order, or run together with either name first. */
function isSameName(inFile: string[], onCard: string[]): boolean {
  const joined = inFile.join('')
  if (joined.length !== onCard.join('').length) return false
  const turned = (_: string, at: number): string =>
    [...onCard.slice(at), ...onCard.slice(0, at)].join('')
  return (
    onCard.map(turned).includes(joined) || [...inFile].sort().join() === [...onCard].sort().join()
  )
}

/** Müller may be filed as Mueller, "Silva, Ana" as Ana, and "Sam (tall)" as Sam. */
function spellingsOf(name: string): string[][] {
  const inOrder = name.normalize('NFC').replace(/^(.+), (.+)$/, '$2 $1')
  const spelt = inOrder.replace(/[äöüø]/gi, '$&e').replace(/å/gi, 'aa')
  return [...new Set([inOrder, spelt, inOrder.replace(/ ?\(.*\)/, '')])].map(wordsIn)
}

function wordsIn(text: string): string[] {
  const plain = plainWords(text.replace(/(?<=\p{Ll}{3})(?=\p{Lu})|%20/gu, ' '))
  return (
    plain
      .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .match(/\d+|[^\d ]+/g) ?? []
  )
}

function kindOf(name: string): number {
  const kind = PICTURE_ENDINGS.findIndex((ending) => ending.test(name))
  return kind < 0 ? PICTURE_ENDINGS.length : kind
}
