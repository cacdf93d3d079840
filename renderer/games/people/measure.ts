import { onMounted, onUnmounted, reactive, type ShallowRef } from 'vue'

/** An element's size in its own ems, which tells how much text it has room for. */
export function useSizeInEms(element: Readonly<ShallowRef<HTMLElement | null>>): {
  width: number
  height: number
} {
  const size = reactive({ width: 0, height: 0 })

  function measure(): void {
    if (!element.value) return
    const em = parseFloat(getComputedStyle(element.value).fontSize)
    size.width = element.value.clientWidth / em
    size.height = element.value.clientHeight / em
  }

  const resizes = new ResizeObserver(() => requestAnimationFrame(measure))
  onMounted(() => {
    measure()
    if (element.value) resizes.observe(element.value)
  })
  onUnmounted(() => resizes.disconnect())
  return size
}
