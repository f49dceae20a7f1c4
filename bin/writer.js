require('./load')('storage/writer-thread');
