<script setup lang="ts">
import { ref } from 'vue'
import type { Entrant } from '@shared/tournament/tournament'
import ButtonName from '@renderer/ui/ButtonName.vue'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useRunning } from './running'

/** Asks which `places` of those who are level go on. The last choice that it needs sends it. */
const props = defineProps<{ title: string; among: Entrant[]; places: number; before?: Entrant[] }>()
const emit = defineEmits<{ chosen: [sentOn: Entrant[]] }>()
const running = useRunning()
const picked = ref<Entrant[]>([])

function pick(entrant: Entrant): void {
  const others = picked.value.filter((other) => other !== entrant)
  if (others.length < picked.value.length) picked.value = others
  else if (others.length + 1 < props.places) picked.value = [...others, entrant]
  else emit('chosen', [...others, entrant])
}
</script>

<template>
  <ModalDialog :title="title" @close="running.closeDialog">
    <!-- The focus starts here, so that one Enter too many on the sheet sends nobody on. -->
    <p v-focus class="why" tabindex="-1"><slot /></p>
    <p class="prompt" role="status">
      {{ places === 1 ? 'Who won the tie-break?' : `Choose ${places - picked.length} to go on.` }}
    </p>
    <div class="pairs">
      <KeyButton
        v-for="(entrant, index) in among"
        :key="entrant"
        :hotkey="numberKey(index + 1)"
        :aria-pressed="places > 1 ? picked.includes(entrant) : undefined"
        :detail="before?.includes(entrant) ? 'Chosen before' : undefined"
        @press="pick(entrant)"
      >
        <ButtonName :name="running.nameOf(entrant)" :among="among.map(running.nameOf)">
          <PlayerToken :name="running.nameOf(entrant)" inline />
        </ButtonName>
      </KeyButton>
    </div>
    <template #actions>
      <KeyButton @press="running.closeDialog">{{
        before?.length ? 'Leave it' : 'Later'
      }}</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.why {
  outline: 0;
}

.pairs {
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
}
</style>
