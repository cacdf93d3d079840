import './print.css'

/** Opens the system's print dialog with this in place of the page. */
export async function print(content: HTMLElement): Promise<void> {
  document.querySelector('.to-print')?.remove()
  const holder = Object.assign(document.createElement('div'), { className: 'to-print' })
  holder.append(content)
  document.body.prepend(holder)
  await Promise.allSettled(Array.from(holder.querySelectorAll('img'), (image) => image.decode()))
  window.addEventListener('afterprint', () => holder.remove(), { once: true })
  window.print()
}
