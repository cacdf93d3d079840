import { ref } from 'vue'

/** The sitting whose referee's tools are open. They open over any page. */
export const toolsFor = ref<string | null>(null)

export function openTools(sittingId: string): void {
  toolsFor.value = sittingId
}
