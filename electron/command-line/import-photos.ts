import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal, refuse } from '@shared/base/refusal'
import type { OwnCard } from '@shared/decks/own-deck'
import { isSystemFile, matchPhotos } from '@shared/decks/photo-names'
import { PHOTO_MEGABYTES, photoIn } from '@shared/decks/photos'
import type { Basics } from '../features/basics'
import { keepPhoto, knownDeck, saveCards } from '../features/decks'
import { readBytes } from '../files/read-bytes'
import { notify } from './remarks'
import { photos } from './photos'

/** Google Drive puts each question's uploads in a folder within the form's. */
const DEEPEST = 2

export interface FoundFile {
  name: string
  path: string
}

export function filesIn(folder: string, depth = 0): FoundFile[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const found = { name: entry.name, path: join(folder, entry.name) }
      if (isSystemFile(entry.name)) return []
      if (!entry.isDirectory()) return [found]
      return depth < DEEPEST ? filesIn(found.path, depth + 1) : []
    })
  } catch (error) {
    if (error instanceof Refusal) throw error
    const { code, message } = error as NodeJS.ErrnoException
    const cause = code === 'ENOENT' || code === 'ENOTDIR' ? 'there is no such folder' : message
    refuse('unreadable', `Cannot read ${folder}: ${cause}.`)
  }
}

/** Gives each card without a photo the one with its name, and gives the line that sums it up. */
export async function importPhotos(
  basics: Basics,
  deckId: string,
  files: FoundFile[],
  overwrite: boolean,
): Promise<string> {
  const deck = knownDeck(basics, deckId)
  const given = new Map<OwnCard, string>()
  const hadOne = (card: OwnCard): boolean => photoIn(card.portrait) !== null
  const counts = { kept: 0, unmatched: 0, refused: 0 }

  for (const { file, cards } of matchPhotos(files, deck.cards)) {
    const [card, ...others] = cards
    if (!card || others.length > 0) {
      const could = cards.map(({ name }) => name).join(' or ')
      notify(`Not used: ${file.name} ${card ? `could be ${could}` : 'has nobody’s name'}.`)
      counts.unmatched += 1
    } else if (given.has(card)) {
      notify(`Not used: ${file.name}, since ${card.name} has ${given.get(card)}.`)
      counts.unmatched += 1
    } else if (hadOne(card) && !overwrite) counts.kept += 1
    else {
      const jpeg = await developed(file)
      if (jpeg) {
        basics.store.transaction(() => {
          saveCards(basics, deck, [{ ...card, portrait: keepPhoto(basics, jpeg) }])
          basics.store.photos.discard(card.portrait)
        })
        given.set(card, file.name)
        notify(`Photo ${given.size}: ${file.name} for ${card.name}`)
      } else counts.refused += 1
    }
  }

  const without = deck.cards.filter((card) => !hadOne(card) && !given.has(card))
  if (without.length > 0) notify(`No photo: ${without.map(({ name }) => name).join(', ')}.`)
  const rest = `${counts.unmatched} not used, ${counts.refused} refused`
  return `Photos: ${given.size} added, ${counts.kept} already here, ${rest}`
}

async function developed({ name, path }: FoundFile): Promise<Uint8Array | null> {
  try {
    return await photos.develop({ name, bytes: readBytes(path, PHOTO_MEGABYTES) })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(`Refused: ${error.message}`)
    return null
  }
}
