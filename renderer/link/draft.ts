import { ref, watch, type Ref } from 'vue'
import { kept } from './kept'

interface Keeping {
  /** What it is a draft of, such as a turn. When that is another, the draft starts afresh. */
  of?: () => string
  /** Keeps it off the browser's disk. */
  secret?: boolean
}

interface Stored<Value> {
  of: string
  value: Value
}

/**
 * What has been entered and not yet sent. It outlives its form and a reload, and comes back
 * whenever `key` does. The value must be plain JSON.
 */
export function useDraft<Value>(
  key: () => string,
  fresh: () => Value,
  { of = () => '', secret = false }: Keeping = {},
): Ref<Value> {
  const draft = ref() as Ref<Value>
  // These lag behind `key` and `of`, so that a late change is never kept as the next draft.
  let own = { key: key(), of: of() }

  function recall(): Value {
    const stored = read<Value>(own.key, secret)
    return stored?.of === own.of ? stored.value : fresh()
  }
  function keep(): void {
    write(own.key, { of: own.of, value: draft.value }, secret)
  }

  draft.value = recall()
  watch(draft, keep, { deep: true, immediate: true, flush: 'sync' })
  watch([key, of], () => {
    own = { key: key(), of: of() }
    draft.value = recall()
    keep()
  })
  return draft
}

/**
 * A dialog's changes to `original`. They come back when it is opened again on the same, unless it
 * was left by `close`: after saving, or on purpose.
 */
export function useDialogDraft<Value>(
  key: string,
  original: Value,
  onClose: () => void,
): { draft: Ref<Value>; close: () => void } {
  const text = JSON.stringify(original)
  const draft = useDraft(
    () => key,
    () => JSON.parse(text) as Value,
    { of: () => text },
  )
  function close(): void {
    forgetDraft(key)
    onClose()
  }
  return { draft, close }
}

export function forgetDraft(key: string): void {
  kept.forTheTab.set(key, null)
}

function read<Value>(key: string, secret: boolean): Stored<Value> | null {
  try {
    const text = (secret ? kept.offDisk : kept.forTheTab).get(key)
    return JSON.parse(text ?? 'null') as Stored<Value> | null
  } catch {
    // A browser that blocks storage still has the form.
    return null
  }
}

function write(key: string, stored: Stored<unknown>, secret: boolean): void {
  const store = secret ? kept.offDisk : kept.forTheTab
  try {
    store.set(key, JSON.stringify(stored))
  } catch {
    // A paste too big to store must not stop the form, in which it can be put right.
  }
}
