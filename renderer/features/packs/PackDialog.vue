<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { readPackList, writePackList, type Pack } from '@shared/games/call-me/packs'
import { forgetDraft, useDraft } from '@renderer/link/draft'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'

/** Without a pack, it adds one. Closing it keeps what was typed, and only Discard does not. */
const props = defineProps<{ pack: Pack | null }>()
const emit = defineEmits<{ close: [] }>()

const key = `pack ${props.pack?.id ?? 'new'}`
const draft = useDraft(
  () => key,
  () => ({ name: props.pack?.name ?? '', text: writePackList(props.pack?.categories ?? []) }),
)
const list = computed(() => readPackList(draft.value.text))

const summary = computed(() => {
  const { categories, repeated } = list.value
  const count = categories.length === 1 ? '1 category' : `${categories.length} categories`
  return repeated.length > 0 ? `${count}, without ${counted(repeated.length, 'repeat')}` : count
})

function finish(): void {
  forgetDraft(key)
  emit('close')
}

async function save(): Promise<void> {
  const { categories, problems } = list.value
  if (problems.length > 0) return
  const fields = { packId: props.pack?.id, name: draft.value.name, categories }
  if ((await send('pack.save', fields)) !== undefined) finish()
}
</script>

<template>
  <ModalDialog
    :title="pack ? `Edit ${pack.name}` : 'A new pack of categories'"
    @close="emit('close')"
  >
    <label class="field">
      Name of the pack
      <input v-model="draft.name" v-focus="!pack" dir="auto" @keydown.enter.exact.prevent />
    </label>
    <label class="field">
      Categories, one a line
      <textarea
        v-model="draft.text"
        rows="10"
        dir="auto"
        :placeholder="'Cheeses\nFilm stars (2)\nThings in our office'"
      />
    </label>
    <p class="hint">Type or paste a list. Add (2) where each Game Name is to have two words.</p>
    <p v-if="list.problems.length > 0" class="warning" role="status">{{ list.problems[0] }}</p>
    <p v-else role="status">{{ summary }}</p>
    <template #actions>
      <KeyButton @press="finish">Discard changes</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary :disabled="list.problems.length > 0" @press="save">
        Save the pack
      </KeyButton>
    </template>
  </ModalDialog>
</template>
