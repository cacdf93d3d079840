import { packDeck, unpackDeck } from '../../files/decks/deck-file'
import type { PhotoFile } from '../../files/photos/develop'

export class PhotoWork {
  readonly packDeck = packDeck
  readonly unpackDeck = unpackDeck

  /** The codecs are large, and most decks come and go without a photo. */
  async develop(file: PhotoFile): Promise<Uint8Array> {
    return (await import('../../files/photos/develop')).develop(file)
  }
}
