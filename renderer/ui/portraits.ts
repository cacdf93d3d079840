import type { Person } from '@shared/decks/deck'
import { drawingBehind, initialsOf } from '@shared/decks/initials'
import { photoIn } from '@shared/decks/photos'

export function portraitPath({ name, portrait }: Pick<Person, 'name' | 'portrait'>): string {
  const photoId = photoIn(portrait)
  if (photoId !== null) return `/api/photos/${photoId}.jpg`
  const path = `/api/portraits/${portrait}.svg`
  if (drawingBehind(portrait) === null) return path
  return `${path}?letters=${encodeURIComponent(initialsOf(name))}`
}
