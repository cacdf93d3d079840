<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { saveSite, seasonWith } from './exports'
import WorkProgress from './WorkProgress.vue'

const props = defineProps<{ seasonId: string | null }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const fullNames = ref(false)
const saving = ref(false)

const title = computed(() => isolated(seasonWith(props.seasonId)?.name ?? 'All results'))
const unnamed = computed(() => room.players.filter((player) => player.unnamed).length)

async function save(): Promise<void> {
  if (saving.value) return
  saving.value = true
  await saveSite(props.seasonId, fullNames.value)
  emit('close')
}
</script>

<template>
  <ModalDialog :title="`${title} as a site`" @close="emit('close')">
    <p>
      The standings, every evening’s results, the tournaments, and a page for each player and game.
      It holds no photos, reasons, rulings or check-ins.
    </p>
    <CheckField v-model="fullNames" hint="Otherwise Sam Taylor is Sam T.">Full names</CheckField>
    <p class="hint">
      <template v-if="unnamed > 0">It leaves {{ counted(unnamed, 'player') }} unnamed.</template>
      To leave somebody unnamed, press the eye beside them on the People page.
    </p>
    <p class="hint">
      Unzip it and open index.html, or put the folder on the web. Delete the old site first, so that
      none of its pages stays behind.
    </p>
    <WorkProgress v-if="saving" label="Writing the pages" />
    <template #actions>
      <KeyButton primary @press="save">{{ saving ? 'Saving…' : 'Save as a zip' }}</KeyButton>
    </template>
  </ModalDialog>
</template>
