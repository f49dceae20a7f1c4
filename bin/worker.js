require('./load')('worker');
