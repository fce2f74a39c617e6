package mls

import "slices"

func (t tree) hash() []byte { return t.hashWithout(t.root(), nil) }

// hashWithout is the tree hash of n as it was before some leaves were added.
func (t tree) hashWithout(n nodeIndex, added []leafIndex) []byte {
	isAdded := func(l leafIndex) bool { return slices.Contains(added, l) }
	var w writer
	if n.isLeaf() {
		w.u8(leafType)
		n.leaf().write(&w)
		if w.present(t[n].leaf != nil && !isAdded(n.leaf())) {
			t[n].leaf.write(&w)
		}
		return hash(w)
	}
	w.u8(parentType)
	if w.present(t[n].parent != nil) {
		before := *t[n].parent
		before.unmerged = slices.DeleteFunc(slices.Clone(before.unmerged), isAdded)
		before.write(&w)
	}
	w.opaque(t.hashWithout(n.left(), added))
	w.opaque(t.hashWithout(n.right(), added))
	return hash(w)
}

// parentHash is what the node below n on an update path holds. The copath
// child is the child of n that the path did not come through.
func (t tree) parentHash(n, copathChild nodeIndex) []byte {
	p := t[n].parent
	var w writer
	w.opaque(p.encryptionKey)
	w.opaque(p.parentHash)
	w.opaque(t.hashWithout(copathChild, p.unmerged))
	return hash(w)
}
