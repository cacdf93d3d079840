<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { listed } from '@shared/base/text'
import type { Erased } from '@shared/protocol/erasure'
import type { PlayerRow } from '@shared/protocol/players'
import { send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ player: PlayerRow }>()
const emit = defineEmits<{ close: [] }>()
const working = ref(false)
const done = shallowRef<Erased>()
/** By the id of a card or a player that has their name. */
const isThem = ref<Record<string, boolean>>({})
const ticked = computed(() =>
  (done.value?.namesakes ?? []).map(({ playerId }) => playerId).filter((id) => isThem.value[id]),
)
const traces = useAnswer('player.traces', () => ({ playerId: props.player.id }))

async function erase(): Promise<void> {
  working.value = true
  const cardIds = traces.value?.cards.map(({ cardId }) => cardId).filter((id) => isThem.value[id])
  show(await send('player.erase', { playerId: props.player.id, cardIds }))
}

async function eraseNamesakes(): Promise<void> {
  for (const playerId of ticked.value) {
    working.value = true
    const outcome = await send('player.erase-namesake', { playerId })
    const namesakes = done.value?.namesakes.filter((each) => each.playerId !== playerId) ?? []
    show(outcome && { ...outcome, namesakes })
  }
}

function show(outcome: Erased | undefined): void {
  working.value = false
  if (!outcome) return
  done.value = outcome
  if (outcome.untouched.length + outcome.namesakes.length === 0) emit('close')
}
</script>

<template>
  <ModalDialog
    v-if="done"
    :title="done.untouched.length > 0 ? 'Erased, but not everywhere' : 'Erased. Is this them too?'"
    @close="emit('close')"
  >
    <p v-if="done.untouched.length > 0">
      These files in the data folder could not be opened, so they may still hold the name:
      {{ listed(done.untouched) }}. Delete them to be sure.
    </p>
    <CheckField
      v-for="{ playerId, name, place } in done.namesakes"
      :key="playerId"
      :model-value="isThem[playerId] ?? false"
      @update:model-value="isThem[playerId] = $event"
    >
      {{ isolated(name) }}, in {{ isolated(place) }}
    </CheckField>
    <p v-if="done.namesakes.length > 0" class="hint">
      Tick whoever is the same person. Any card in their name there goes with them.
    </p>
    <template #actions>
      <KeyButton @press="emit('close')">Done</KeyButton>
      <KeyButton
        v-if="done.namesakes.length > 0"
        primary
        :disabled="working || ticked.length === 0"
        @press="eraseNamesakes"
        >Erase them too</KeyButton
      >
    </template>
  </ModalDialog>
  <ModalDialog v-else :title="`Erase ${isolated(player.name)}?`" @close="emit('close')">
    <p>
      Their name, and any card that they sent from their phone, go from your usual data, private
      events and automatic backups. This cannot be undone.
    </p>
    <p v-if="traces?.cards.length" class="warning">
      A card with their name stays, unless you tick it as theirs:
    </p>
    <CheckField
      v-for="{ cardId, name, facts, deck } in traces?.cards"
      :key="cardId"
      :model-value="isThem[cardId] ?? false"
      :hint="facts.slice(0, 3).map(isolated).join(' · ')"
      :disabled="working"
      @update:model-value="isThem[cardId] = $event"
    >
      {{ isolated(name) }}, in {{ isolated(deck) }}
    </CheckField>
    <p v-if="player.hasHistory">
      Their results stay under “Erased player”, so nobody else’s points change. What was typed in
      their matches, such as Game Names and clues, is blanked.
    </p>
    <p class="hint">
      Backups and exports that you saved elsewhere still hold it. To take somebody off the lists and
      keep their record, archive them instead.
    </p>
    <template #actions>
      <KeyButton @press="emit('close')">Cancel</KeyButton>
      <KeyButton primary :disabled="working || !traces" @press="erase">
        {{ working ? 'Erasing…' : 'Erase' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
