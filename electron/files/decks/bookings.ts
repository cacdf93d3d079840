import { headingWords } from '../sheets/header'
import { containing, exactly } from './phrases'

/** Nobody asks these of a guest: Eventbrite, Meetup and their like write them. */
const WRITTEN_BY_A_SITE = containing(`
  eventbrite, purchaser, buyer, billing, shipping, barcode, order id|no|number|date|type|status
  ticket type|tier|price|quantity|id|number, total|fees paid, attendee no|id|number
  event name|id|start|end|date|time|timezone|location|host, rsvped, joined group, member profile
  käufer*, bestellnr, bestellnummer, bestelldatum, ticketart, tickettyp, *acheteur, de commande
  de billet, comprador*, de|del|do pedido, de entrada|ingresso|bilhete, acquirente, dell'ordine
  di biglietto, koper, besteldatum, bestelling, soort ticket`)

/** In one of their exports these are theirs too, though on a form "Coffee order" is a fact. */
const OF_A_BOOKING = containing(`
  order, ticket*, event*, attendee, payment*, paid, fee, fees, tax, price, discount, promo*, sales
  revenue, refund*, currency, quantity, seat*, venue, organiser, organizer, affiliate, tracking
  delivery, check|checked in, guest, guests, rsvp*, meetups, no shows, last visited|attended
  home|work city|state|county|country, of residence, bestell*, *gebühr*, veranstaltung*, teilnehmer*
  währung, anzahl, menge, *preis*, bezahlt, commande, billet*, *événement, participant, devise, frais
  quantité, prix, payé, pedido, entrada*, asistente, moneda, cantidad, precio, pagado, ordine
  bigliett*, partecipante, valuta, prezzo, evenement*, deelnemer*, aantal, prijs, moeda, preço`)
const STOCK_COLUMNS = exactly('title, group, prefix, suffix, attendance, intro, photo, notes')

/** By column, whether it is about a ticket, its buyer or the event, rather than the guest. */
export function bookingColumns(headers: string[]): boolean[] {
  const headings = headers.map((header) => (/[?？]/.test(header) ? '' : headingWords(header)))
  const theirs = headings.map((words) => WRITTEN_BY_A_SITE.test(words))
  if (theirs.filter(Boolean).length < 2) return theirs
  const isAsked = (words: string): boolean =>
    /\b(?:i|me|my|you|your|favou?rite)\b/.test(words) || words.split(' ').length > 5
  return headings.map(
    (words, column) =>
      theirs[column] || STOCK_COLUMNS.test(words) || (OF_A_BOOKING.test(words) && !isAsked(words)),
  )
}
