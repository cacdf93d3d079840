import { packDeck, unpackDeck } from '../../files/decks/deck-file'
import { develop } from '../../files/photos/develop'

export class PhotoWork {
  readonly develop = develop
  readonly packDeck = packDeck
  readonly unpackDeck = unpackDeck
}
